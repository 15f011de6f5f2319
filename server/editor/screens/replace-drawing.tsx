/** Puts a photo, or another drawing, in the place of one of the site's shared drawings. */
import { extname } from 'node:path';
import { nameFromPath } from '@/lib/model/content-files';
import { WEBSITE_HREF } from '@/server/office/shell/hrefs';
import { Button, Card, Heading, Notice, PostForm } from '@/server/office/shell/parts';
import { notFound, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import { OpenFile } from '../changes/open-file';
import type { Editor } from '../editor';
import { DISCARD_HREF, PUBLISH_CHANGES_HREF } from '../model/hrefs';
import { drawingPath, type ListedPicture } from '../model/pictures';
import { UPLOAD_PIECE } from '../model/uploads';
import { BACK_TO_PICTURES, Thumbnail, UsedBy } from './pictures';
import { scriptHref } from './scripts';
import { sealOf } from './shared/publish-changes';
import { editorRoute, type EditorRoute } from './shared/route';
import { receivePiece } from './upload';
import { aboutPath } from './WaitingChanges';

async function drawingIn(
  { params }: OfficeRequest,
  { worker, overlay }: Editor,
): Promise<ListedPicture> {
  const pictures = await worker.ask('pictures', overlay);
  const picture = pictures.find(({ drawing }) => drawing === params.name);
  if (!picture) throw notFound('There is no such drawing.');
  return picture;
}

async function show(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const { path: published, usedBy, drawing } = await drawingIn(request, editor);
  const path = drawingPath(drawing!);
  const change = editor.changes.get(path);
  const [next] = Object.entries(change?.files ?? {}).filter(([, edit]) => edit.next);
  const title = `Replace the drawing “${nameFromPath(path)}”`;
  const content = (
    <div className="readable flow">
      <Heading
        back={BACK_TO_PICTURES}
        lead="The new picture takes its place on every page that shows it. It is cropped to the shape of an ordinary photo, and you will see how before you publish."
      >
        {title}
      </Heading>
      <div className="columns">
        <Card title="On the website">
          <Thumbnail path={published} alt="The picture that visitors see now" />
        </Card>
        {next && (
          <Card title="New, and not published yet">
            <Thumbnail
              path={next[0]}
              version={next[1].next}
              alt="The picture that you uploaded"
              isCropped
            />
          </Card>
        )}
      </div>
      {usedBy.length > 0 && (
        <Notice>
          Change the words that describe it too, in <UsedBy usedBy={usedBy} />.
        </Notice>
      )}
      <div id="drawing-upload" data-path={path}>
        <p>Uploading needs JavaScript.</p>
      </div>
      {change && (
        <PostForm action={PUBLISH_CHANGES_HREF} hidden={{ shown: sealOf(change) }} className="row">
          <Button look="main">Publish</Button>
          <Button href={aboutPath(DISCARD_HREF, path)}>Discard</Button>
        </PostForm>
      )}
    </div>
  );
  return { kind: 'page', status: 200, title, content, script: await scriptHref(editor, 'drawing') };
}

/** The loader prefers a photo to a drawing of the same name, so the drawing is kept and any other photo goes. */
function upload(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  return receivePiece(request, editor, async ({ path: cleaned, bytes }) => {
    if (request.query.get('wanted') === 'pdf') throw notFound();
    const { path: published, drawing } = await drawingIn(request, editor);
    const file = new OpenFile(editor, drawingPath(drawing!), request.person);
    const path = published.slice(0, -extname(published).length) + extname(cleaned);
    const isKept = path === published || /\.svg$/i.test(published);
    file.discard();
    file.set(
      { ...(!isKept && { [published]: undefined }), [path]: bytes },
      { title: `The drawing “${nameFromPath(path)}”` },
    );
    return path;
  });
}

export const replaceDrawingRoutes: EditorRoute[] = [
  editorRoute('GET', `${WEBSITE_HREF}illustrations/:name`, show),
  {
    ...editorRoute('POST', `${WEBSITE_HREF}upload/illustrations/:name`, upload),
    largest: UPLOAD_PIECE,
  },
];
