/** Who changed what and when. */
import { Button, Card, Heading } from '@/server/office/shell/parts';
import {
  notFound,
  page,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import type { Editor } from '../editor';
import type { Entry } from '../history/history';
import { canUndo } from '../history/restore';
import { BACK_TO_WEBSITE, entryHref } from '../model/hrefs';
import { HISTORY_HREF } from '../model/publishing';
import { FileChanges } from './FileChanges';
import { HistoryEntries, summariseEntries, whoAndWhen } from './HistoryEntries';
import { compareFiles, withFileFirst } from './shared/compared-files';
import { editorRoute, type EditorRoute } from './shared/route';

const PER_PAGE = 25;

/** The file may have been deleted since. */
async function titleOfFile(editor: Editor, path: string): Promise<string> {
  const isThere = editor.folder.list().files.includes(path);
  const [difference] = await editor.differences([
    { path, after: isThere ? editor.folder.read(path) : undefined },
  ]);
  return difference!.title;
}

async function list({ query }: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const file = query.get('file') ?? '';
  if (/\p{Cc}|^\/|(^|\/)\.\.(\/|$)/u.test(file)) throw notFound();
  const number = /^[1-9]\d{0,5}$/.test(query.get('page') ?? '') ? Number(query.get('page')) : 1;
  await editor.catchUp();
  const skip = (number - 1) * PER_PAGE;
  const found = await editor.history.entries({ file, skip, most: PER_PAGE + 1 });
  const entries = await summariseEntries(editor, found.slice(0, PER_PAGE), file);
  const pageHref = (to: number): string =>
    `${HISTORY_HREF}?${new URLSearchParams({ ...(file && { file }), page: String(to) })}`;
  return page(
    'History of the website',
    <>
      <Heading
        back={file ? { href: HISTORY_HREF, label: 'All the history' } : BACK_TO_WEBSITE}
        lead="Newest first. Open a change to see it, or to restore what was there before."
      >
        {file ? `History of ${await titleOfFile(editor, file)}` : 'History of the website'}
      </Heading>
      {found.length > 0 ? (
        <HistoryEntries entries={entries} file={file} />
      ) : (
        <p>There are no changes to show.</p>
      )}
      {(number > 1 || found.length > PER_PAGE) && (
        <nav aria-label="More of the history" className="row">
          {number > 1 && <Button href={pageHref(number - 1)}>Newer</Button>}
          {found.length > PER_PAGE && <Button href={pageHref(number + 1)}>Older</Button>}
        </nav>
      )}
    </>,
  );
}

export async function entryIn({ params }: OfficeRequest, { history }: Editor): Promise<Entry> {
  const entry = await history.entry(params.id!);
  if (!entry) throw notFound('That is not in the website’s history.');
  return entry;
}

async function show(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const entry = await entryIn(request, editor);
  const { history } = editor;
  const alone = request.query.get('file');
  const changed = entry.files.filter(({ path }) => !entry.isFirst || path === alone);
  const files = await compareFiles(request, editor, changed, async ({ before, after }) => ({
    sides: { before: await history.bytes(before), after: await history.bytes(after) },
  }));
  return page(
    'A change to the website',
    <>
      <Heading back={{ href: HISTORY_HREF, label: 'History' }} lead={whoAndWhen(entry)}>
        {entry.title}
      </Heading>
      <Card title="Restore">
        <p>You will see what would change before anything does.</p>
        <div className="row">
          {canUndo(entry) && (
            <Button look="main" href={`${entryHref(entry)}/undo`}>
              Undo this change
            </Button>
          )}
          <Button href={`${entryHref(entry)}/restore`}>
            Put the whole website back to just after this
          </Button>
        </div>
      </Card>
      <Card title="What changed">
        {files.length > 0 ? (
          <FileChanges files={files} aloneHref={withFileFirst(entryHref(entry), request)} />
        ) : (
          <p>{entry.isFirst ? 'The history begins here.' : 'Nothing more was changed.'}</p>
        )}
      </Card>
    </>,
  );
}

export const historyRoutes: EditorRoute[] = [
  editorRoute('GET', HISTORY_HREF, list),
  editorRoute('GET', `${HISTORY_HREF}/:id`, show),
];
