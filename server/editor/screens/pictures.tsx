/** Lists the pictures and the shared drawings, and deletes pictures that nothing uses. */
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { nameFromPath } from '@/lib/model/content-files';
import { Button, Card, Heading, PostForm } from '@/server/office/shell/parts';
import {
  notFound,
  OfficeError,
  page,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { plural } from '@/server/support/reporting';
import type { Editor } from '../editor';
import { isUpload } from '../model/differences';
import type { Version } from '../model/files';
import { BACK_TO_WEBSITE, editHref, PICTURES_HREF } from '../model/hrefs';
import { drawingPath, type ListedPicture } from '../model/pictures';
import { jobHref } from '../model/publishing';
import { editorRoute, type EditorRoute } from './shared/route';

const THUMBNAIL_HREF = `${PICTURES_HREF}/thumbnail` as const;
const TITLE = 'Pictures and drawings';

export const BACK_TO_PICTURES = { href: PICTURES_HREF, label: TITLE };

/** `version` is a picture that is not published yet, or else the published one is shown. */
export function Thumbnail({
  path,
  version,
  alt = '',
  isCropped,
}: {
  path: string;
  version?: Version;
  alt?: string;
  /** Shows only what a banner shows of a photo. */
  isCropped?: boolean;
}): ReactElement {
  const query = new URLSearchParams({ path, ...(version && { version }) });
  return (
    <img
      className={isCropped ? 'thumbnail cropped' : 'thumbnail'}
      src={`${THUMBNAIL_HREF}?${query}`}
      alt={alt}
      loading="lazy"
    />
  );
}

export function UsedBy({ usedBy }: Pick<ListedPicture, 'usedBy'>): ReactNode {
  return usedBy.map(({ path, title }, at) => (
    <Fragment key={path}>
      {at > 0 && ', '}
      <a href={editHref(path)}>{title}</a>
    </Fragment>
  ));
}

/** A waiting change that cannot be read may still name it, as may work that is set aside. */
async function listPictures(editor: Editor): Promise<ListedPicture[]> {
  const { changes, worker, overlay } = editor;
  const work = [...changes.all(), ...changes.setAside.all()];
  const pictures = await worker.ask('pictures', overlay);
  return pictures.map((picture) => ({
    ...picture,
    isUsed: picture.isUsed || changes.isNamedIn(work, picture.path),
  }));
}

async function list(_request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const all = await listPictures(editor);
  const unused = all.filter(({ isUsed }) => !isUsed);
  const drawings = all.filter(({ isUsed, drawing }) => isUsed && drawing);
  const used = all.filter(({ isUsed, drawing }) => isUsed && !drawing);
  return page(
    TITLE,
    <>
      <Heading back={BACK_TO_WEBSITE} lead="To add a picture, open the page that it is for.">
        {TITLE}
      </Heading>
      <PostForm action={PICTURES_HREF} className="card flow">
        <h2>Not used anywhere</h2>
        {unused.length === 0 ? (
          <p className="quiet">Every picture is in use.</p>
        ) : (
          <>
            <ul className="plain-list picture-grid">
              {unused.map(({ path }) => (
                <li key={path}>
                  <Thumbnail path={path} />
                  <label className="choice">
                    <input type="checkbox" name="ticked" value={path} />
                    <span>{nameFromPath(path)}</span>
                  </label>
                </li>
              ))}
            </ul>
            <p className="quiet">History keeps a copy, so you can undo this.</p>
            <Button look="danger">Delete the ticked ones</Button>
          </>
        )}
      </PostForm>
      {used.length > 0 && (
        <Card title="In use">
          <ul className="plain-list picture-grid">
            {used.map(({ path, usedBy }) => (
              <li key={path}>
                <Thumbnail path={path} />
                <strong>{nameFromPath(path)}</strong>
                <p className="quiet">
                  {usedBy.length > 0 ? <UsedBy usedBy={usedBy} /> : 'In work that is not published'}
                </p>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="Shared drawings">
        <p className="quiet">Choose one to put a photo, or a drawing of your own, in its place.</p>
        <ul className="plain-list picture-grid">
          {drawings.map(({ path, drawing }) => (
            <li key={path}>
              <a href={editHref(drawingPath(drawing!))}>
                <Thumbnail path={path} />
                {nameFromPath(path)}
              </a>
            </li>
          ))}
        </ul>
      </Card>
    </>,
  );
}

async function deleteTicked(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const { changes, folder, publisher } = editor;
  const ticked = request.form.getAll('ticked');
  const pictures = (await listPictures(editor)).filter(({ path }) => ticked.includes(path));
  const inUse = pictures.filter(({ isUsed }) => isUsed).map(({ path }) => nameFromPath(path));
  if (inUse.length > 0) {
    const advice = `A page has started to use ${inUse.join(' and ')}. Go back and reload the list.`;
    throw new OfficeError(409, 'Nothing was deleted', advice);
  }
  if (pictures.length === 0)
    return redirect(
      PICTURES_HREF,
      ticked.length > 0
        ? 'Those have been deleted already.'
        : 'Nothing was ticked, so nothing was deleted.',
    );
  const files = Object.fromEntries(
    pictures.map(({ path }) => [path, { base: changes.keep(folder.read(path)), next: null }]),
  );
  const title = `Delete ${plural(pictures.length, 'unused picture')}`;
  // This is not a file's path, so that nobody's unpublished change is taken for this one.
  const change = { path: PICTURES_HREF, title, files, authors: [], at: Date.now() };
  return redirect(jobHref(publisher.publish([change], request.person)));
}

async function thumbnail(
  { query }: OfficeRequest,
  { changes, folder, worker }: Editor,
): Promise<OfficeResponse> {
  const [path, version] = [query.get('path') ?? '', query.get('version')];
  const isThere = version
    ? changes.versionsInUse().has(version)
    : folder.list().files.includes(path);
  if (!isThere || !isUpload(path)) throw notFound();
  const body = await worker.ask(
    'thumbnail',
    version ? changes.fileOf(version) : folder.locate(path),
  );
  return { kind: 'data', type: 'image/webp', body: Buffer.from(body) };
}

export const picturesRoutes: EditorRoute[] = [
  editorRoute('GET', PICTURES_HREF, list),
  editorRoute('POST', PICTURES_HREF, deleteTicked),
  editorRoute('GET', THUMBNAIL_HREF, thumbnail),
];
