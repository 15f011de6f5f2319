/** Work that was discarded or not chosen: telling its author, showing it, and bringing it back. */
import type { ReactNode } from 'react';
import { Button, Card, Heading, Notice, PostForm } from '@/server/office/shell/parts';
import {
  OfficeError,
  page,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { plural } from '@/server/support/reporting';
import { ukTimeInShort } from '@/server/support/time';
import { pathsOf, SET_ASIDE_DAYS, type SetAside } from '../changes/changes';
import { bringBack } from '../changes/conflicts';
import { OpenFile } from '../changes/open-file';
import type { Editor } from '../editor';
import { editHref } from '../model/hrefs';
import { WAITING_HREF } from '../model/publishing';
import { FileChanges } from './FileChanges';
import { filesOfChange, withFileFirst } from './shared/compared-files';
import { checkMayChange, mayChange } from './shared/permissions';
import { editorRoute, type EditorRoute } from './shared/route';

const SET_ASIDE_HREF = `${WAITING_HREF}/set-aside` as const;
const GONE = `That is no longer set aside. It was brought back, or is over ${SET_ASIDE_DAYS} days old.`;

function hrefOf({ id }: SetAside): string {
  return `${SET_ASIDE_HREF}/${id}`;
}

function newestFirst({ changes }: Editor): SetAside[] {
  return changes.setAside.all().sort((a, b) => b.at - a.at);
}

function describe({ authors, by, at }: SetAside): string {
  const typedBy =
    authors.length > 0 ? `Typed by ${authors.map(({ name }) => name).join(' and ')}. ` : '';
  return `${typedBy}Set aside by ${by.name}, ${ukTimeInShort(at)}.`;
}

/** A notice heads each of the editor's pages, until the author brings the work back or leaves it. */
export function withSetAsideNotices(
  { person, params }: OfficeRequest,
  editor: Editor,
  response: OfficeResponse,
): OfficeResponse {
  if (response.kind !== 'page') return response;
  const untold = newestFirst(editor).filter(
    ({ id, toTell }) => toTell.includes(person.email) && id !== params.id,
  );
  const [work] = untold;
  if (!work) return response;
  // Only the newest is named, so that the notices never fill a phone's screen.
  const notice = (
    <Notice tone="warning">
      {work.by.name} set aside some of your work on <bdi>{work.title}</bdi>.{' '}
      <a href={hrefOf(work)}>See it, or bring it back</a>
      {untold.length > 1 && ` (1 of ${untold.length})`}
    </Notice>
  );
  return {
    ...response,
    content: (
      <>
        {notice}
        {response.content}
      </>
    ),
  };
}

/** For the foot of Waiting to be published. */
export function SetAsideList({ editor }: { editor: Editor }): ReactNode {
  const all = newestFirst(editor);
  if (all.length === 0) return null;
  return (
    <details id="set-aside" className="card to-do-list">
      <summary>
        <h2>Set aside</h2> <span className="quiet">{plural(all.length, 'version')}</span>
      </summary>
      <p className="quiet">
        These were discarded or not chosen. Each can be brought back for {SET_ASIDE_DAYS} days.
      </p>
      <ul className="plain-list file-list">
        {all.map((work) => (
          <li key={work.id}>
            <a href={hrefOf(work)}>
              <bdi>{work.title}</bdi>
            </a>
            <p className="quiet">{describe(work)}</p>
          </li>
        ))}
      </ul>
    </details>
  );
}

async function show(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const work = editor.changes.setAside.get(request.params.id!);
  if (!work) return redirect(WAITING_HREF, GONE);
  const files = await filesOfChange(request, editor, work);
  return page(
    'Set aside',
    <>
      <Heading
        back={{ href: WAITING_HREF, label: 'Waiting to be published' }}
        lead={describe(work)}
      >
        Set aside: <bdi>{work.title}</bdi>
      </Heading>
      <Card title="What it changed">
        <FileChanges files={files} aloneHref={withFileFirst(hrefOf(work), request)} />
      </Card>
      <p>
        Bringing it back publishes nothing. If the page has changed since, you choose what to keep.
      </p>
      <PostForm action={hrefOf(work)} className="row">
        {mayChange(request, pathsOf(work)) && (
          <Button look="main" name="do" value="bring back">
            Bring it back
          </Button>
        )}
        <Button name="do" value="leave">
          Leave it set aside
        </Button>
      </PostForm>
    </>,
  );
}

function act(request: OfficeRequest, editor: Editor): OfficeResponse {
  const { person, params, form } = request;
  const work = editor.changes.setAside.get(params.id!);
  if (!work) return redirect(WAITING_HREF, GONE);
  if (form.get('do') !== 'bring back') {
    editor.changes.markTold(work, person);
    return redirect(WAITING_HREF, 'It stays set aside.');
  }

  checkMayChange(request, pathsOf(work));
  const file = new OpenFile(editor, work.path, person);
  if (!bringBack(file, work)) {
    const advice = `Two other versions of ${work.title} are waiting for someone to choose between them. Open it and do that first.`;
    throw new OfficeError(409, 'It cannot be brought back yet', advice);
  }
  const done = file.change
    ? 'It is back, and is not published yet.'
    : 'The website already says that.';
  return redirect(editHref(work.path), file.conflict ? undefined : done);
}

export const setAsideRoutes: EditorRoute[] = [
  editorRoute('GET', `${SET_ASIDE_HREF}/:id`, show),
  editorRoute('POST', `${SET_ASIDE_HREF}/:id`, act),
];
