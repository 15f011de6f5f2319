/** Who changed what and when, and putting it back. */
import type { ReactElement } from 'react';
import { Button, Card, Heading, Notice, PostForm } from '@/server/office/shell/parts';
import { notFound, page, redirect, type Outcome, type Visit } from '@/server/office/shell/route';
import { plural } from '@/server/support/reporting';
import { ukTimeInShort } from '@/server/support/time';
import type { Editor } from '../editor';
import type { Entry } from '../history/history';
import { editsFor, planReturn, planUndo, sealOf, type Step } from '../history/restore';
import { editHref } from '../model/hrefs';
import { HISTORY_HREF, jobHref } from '../model/publishing';
import { FileChanges } from './FileChanges';
import {
  BACK,
  checkMayChange,
  mayChange,
  OFFICE_ONLY,
  progressRoute,
  toShow,
  withFileFirst,
} from './publishing';
import { editorRoute, type EditorRoute } from './route';

const PER_PAGE = 25;
const MOST_LATER = 10;

const entryHref = ({ id }: Entry): string => `${HISTORY_HREF}/${id}`;

function whoAndWhen({ who, at, isFirst }: Entry): string {
  const author = who ?? (isFirst ? undefined : 'Someone on the server');
  return [author, ukTimeInShort(at)].filter(Boolean).join(', ');
}

function filesInShort({ files }: Entry): string {
  if (files.length === 0) return 'No further changes to the files';
  const paths = files.map(({ path }) => path);
  return files.length > 3 ? plural(files.length, 'file') : paths.join(', ');
}

function Entries({ entries, file }: { entries: Entry[]; file?: string }): ReactElement {
  const query = file ? `?${new URLSearchParams({ file })}` : '';
  return (
    <ol className="plain-list entries">
      {entries.map((entry) => (
        <li key={entry.id}>
          <div>
            <a href={entryHref(entry) + query}>{entry.title}</a>
            <p className="quiet">{filesInShort(entry)}</p>
          </div>
          <p>{whoAndWhen(entry)}</p>
        </li>
      ))}
    </ol>
  );
}

async function list({ query }: Visit, editor: Editor): Promise<Outcome> {
  const file = query.get('file') ?? '';
  if (/\p{Cc}|^\/|(^|\/)\.\.(\/|$)/u.test(file)) throw notFound();
  const number = /^[1-9]\d{0,5}$/.test(query.get('page') ?? '') ? Number(query.get('page')) : 1;
  await editor.catchUp();
  const skip = (number - 1) * PER_PAGE;
  const found = await editor.history.entries({ file, skip, most: PER_PAGE + 1 });
  const pageHref = (to: number): string =>
    `${HISTORY_HREF}?${new URLSearchParams({ ...(file && { file }), page: String(to) })}`;
  return page(
    'History of the website',
    <>
      <Heading
        back={file ? { href: HISTORY_HREF, label: 'All the history' } : BACK}
        lead="Newest first. Open a change to see it, or to restore what was there before."
      >
        {file ? `History of ${file}` : 'History of the website'}
      </Heading>
      {found.length > 0 ? (
        <Entries entries={found.slice(0, PER_PAGE)} file={file} />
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

async function named({ params }: Visit, { history }: Editor): Promise<Entry> {
  const entry = await history.entry(params.id!);
  if (!entry) throw notFound('That is not in the website’s history.');
  return entry;
}

const canUndo = ({ isFirst, files }: Entry): boolean => !isFirst && files.length > 0;

async function show(visit: Visit, editor: Editor): Promise<Outcome> {
  const entry = await named(visit, editor);
  const { history } = editor;
  const alone = visit.query.get('file');
  const changed = entry.files.filter(({ path }) => !entry.isFirst || path === alone);
  const files = await toShow(visit, editor, changed, async ({ before, after }) => ({
    sides: { before: await history.bytes(before), after: await history.bytes(after) },
  }));
  return page(
    'A change to the website',
    <>
      <Heading back={{ href: HISTORY_HREF, label: 'History' }} lead={whoAndWhen(entry)}>
        {entry.title}
      </Heading>
      <Card title="What changed">
        {files.length > 0 ? (
          <FileChanges files={files} aloneHref={withFileFirst(entryHref(entry), visit)} />
        ) : (
          <p>
            {entry.isFirst ? `It began with ${filesInShort(entry)}.` : `${filesInShort(entry)}.`}
          </p>
        )}
      </Card>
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
    </>,
  );
}

/** One of the two ways to restore. */
interface Way {
  name: 'undo' | 'restore';
  plan: (editor: Editor, entry: Entry) => Promise<Step[]>;
  question: string;
  about: (entry: Entry) => string;
  button: string;
  /** For the history. */
  title: (entry: Entry) => string;
}

const WAYS: Way[] = [
  {
    name: 'undo',
    plan: (editor, entry) => {
      if (!canUndo(entry)) throw notFound('There is nothing in that entry to undo.');
      return planUndo(editor, entry);
    },
    question: 'Undo this change?',
    about: (entry) => `“${entry.title}” (${whoAndWhen(entry)}) will be taken back.`,
    button: 'Undo and publish',
    title: ({ title }) => `Undo: ${title}`,
  },
  {
    name: 'restore',
    plan: planReturn,
    question: 'Put the whole website back?',
    about: (entry) =>
      `Every page will be as it was just after “${entry.title}” (${whoAndWhen(entry)}).`,
    button: 'Restore and publish',
    title: ({ at }) => `Restore the website to ${ukTimeInShort(at)}`,
  },
];

async function ask(visit: Visit, editor: Editor, way: Way, hasMoved = false): Promise<Outcome> {
  const { folder, history, changes } = editor;
  await editor.catchUp();
  const entry = await named(visit, editor);
  const steps = await way.plan(editor, entry);
  const paths = steps.map(({ path }) => path);
  const lost = steps.filter((step) => way.name === 'restore' || step.losesLaterWork);
  const later = (await history.since(entry.id)).filter(({ files }) =>
    files.some(({ path }) => lost.some((step) => step.path === path)),
  );
  const waiting = changes.all().filter(({ files }) => paths.some((path) => path in files));
  const files = await toShow(visit, editor, steps, async ({ path, after, merged }) => ({
    sides: { before: folder.read(path), after: merged ?? (await history.bytes(after)) },
    note: merged && <p>This was changed again afterwards. Those later changes will stay.</p>,
  }));
  const here = `${entryHref(entry)}/${way.name}`;
  const labels = { beforeLabel: 'Now', afterLabel: 'Will be' };
  const heading = (
    <Heading back={{ href: entryHref(entry), label: 'Back to the change' }} lead={way.about(entry)}>
      {way.question}
    </Heading>
  );
  if (steps.length === 0) {
    const content = (
      <>
        {heading}
        <Notice>There is nothing to do. The website’s files are already like that.</Notice>
      </>
    );
    return page(way.question, content);
  }
  const content = (
    <>
      {heading}
      {hasMoved && (
        <Notice tone="bad">
          The website changed while you were looking, so nothing was done. Check this again.
        </Notice>
      )}
      {lost.length > 0 && (
        <section className="flow">
          <Notice tone="warning">
            <p>
              <strong>Later work will be undone too.</strong> It stays in the history, so you can
              bring it back.
            </p>
          </Notice>
          {later.length > 0 && <Entries entries={later.slice(0, MOST_LATER)} />}
          {later.length > MOST_LATER && <p>And {later.length - MOST_LATER} more.</p>}
        </section>
      )}
      {waiting.map(({ path, title }) => (
        <Notice key={path} tone="warning">
          <a href={editHref(path)}>{title}</a> has changes that are not published. They will be
          kept, and whoever opens it next will choose between the two versions.
        </Notice>
      ))}
      <Card title="What will change">
        <FileChanges {...{ files, labels }} aloneHref={withFileFirst(here, visit)} />
      </Card>
      {mayChange(visit, paths) ? (
        <PostForm action={here} hidden={{ seal: sealOf(steps) }} className="row">
          <Button look="main">{way.button}</Button>
          <Button href={entryHref(entry)}>Leave it as it is</Button>
        </PostForm>
      ) : (
        <Notice tone="warning">{OFFICE_ONLY} Ask one of them to do this.</Notice>
      )}
    </>
  );
  return page(way.question, content, hasMoved ? 409 : 200);
}

async function restore(visit: Visit, editor: Editor, way: Way): Promise<Outcome> {
  const entry = await named(visit, editor);
  // Not a file's path, so that nobody's unpublished change is taken for this one.
  const path = `${entryHref(entry)}/${way.name}`;
  const steps = await way.plan(editor, entry);
  checkMayChange(
    visit,
    steps.map((step) => step.path),
  );
  const isAsShown = steps.length > 0 && sealOf(steps) === visit.form.get('seal');
  const files = isAsShown && (await editsFor(editor, steps));
  if (!files) {
    const pressedBefore = steps.length === 0 && editor.publisher.latestFor(path);
    return pressedBefore ? redirect(jobHref(pressedBefore)) : ask(visit, editor, way, true);
  }
  const change = { path, title: way.title(entry), files, authors: [], at: Date.now() };
  return redirect(jobHref(editor.publisher.publish([change], visit.person)));
}

export const historyRoutes: EditorRoute[] = [
  editorRoute('GET', HISTORY_HREF, list),
  editorRoute('GET', `${HISTORY_HREF}/:id`, show),
  ...WAYS.flatMap((way) => [
    editorRoute('GET', `${HISTORY_HREF}/:id/${way.name}`, (...given) => ask(...given, way)),
    editorRoute('POST', `${HISTORY_HREF}/:id/${way.name}`, (...given) => restore(...given, way)),
  ]),
  progressRoute,
];
