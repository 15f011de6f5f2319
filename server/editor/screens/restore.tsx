/** Undoes one entry of the history, or puts the whole website back to it. */
import { Button, Card, Heading, Notice, PostForm } from '@/server/office/shell/parts';
import {
  notFound,
  page,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { checksumOf } from '@/server/support/checksum';
import { ukTimeInShort } from '@/server/support/time';
import { MoneyNotice } from '../components/MoneyNotice';
import type { Editor } from '../editor';
import type { Entry } from '../history/history';
import {
  canUndo,
  editsFor,
  overlayFor,
  planReturn,
  planUndo,
  type RestorePlan,
} from '../history/restore';
import { editHref, entryHref } from '../model/hrefs';
import { HISTORY_HREF, jobHref } from '../model/publishing';
import { FileChanges } from './FileChanges';
import { entryIn } from './history';
import { HistoryEntries, summariseEntries, whoAndWhen } from './HistoryEntries';
import { LeftAsItIs } from './LeftAsItIs';
import { compareFiles, withFileFirst } from './shared/compared-files';
import { checkMayChange, mayChange, OFFICE_ONLY } from './shared/permissions';
import { editorRoute, type EditorRoute } from './shared/route';

const MOST_LATER = 10;

/** One of the two ways to restore. */
interface RestoreMethod {
  name: 'undo' | 'restore';
  plan: (editor: Editor, entry: Entry) => Promise<RestorePlan>;
  question: string;
  about: (entry: Entry) => string;
  button: string;
  /** The title of the new entry in the history. */
  title: (entry: Entry) => string;
}

const METHODS: RestoreMethod[] = [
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

async function ask(
  request: OfficeRequest,
  editor: Editor,
  method: RestoreMethod,
  hasMoved = false,
): Promise<OfficeResponse> {
  const { folder, history, changes } = editor;
  await editor.catchUp();
  const entry = await entryIn(request, editor);
  const { steps, left } = await method.plan(editor, entry);
  const paths = steps.map(({ path }) => path);
  const lost = steps.filter((step) => method.name === 'restore' || step.losesLaterWork);
  const later = (await history.since(entry.id)).filter(({ files }) =>
    files.some(({ path }) => lost.some((step) => step.path === path)),
  );
  const waiting = changes.all().filter(({ files }) => paths.some((path) => path in files));
  const files = await compareFiles(request, editor, steps, async ({ path, after, merged }) => ({
    sides: { before: folder.read(path), after: merged ?? (await history.bytes(after)) },
    note: merged && <p>This was changed again afterwards. Those later changes will stay.</p>,
  }));
  const here = `${entryHref(entry)}/${method.name}`;
  const labels = { beforeLabel: 'Now', afterLabel: 'Will be' };
  const heading = (
    <Heading
      back={{ href: entryHref(entry), label: 'Back to the change' }}
      lead={method.about(entry)}
    >
      {method.question}
    </Heading>
  );
  if (steps.length === 0) {
    const content = (
      <>
        {heading}
        <Notice>
          {left.length > 0
            ? 'None of this can be put back.'
            : 'There is nothing to do. The website is already like that.'}
        </Notice>
        <LeftAsItIs left={left} />
      </>
    );
    return page(method.question, content);
  }
  const { role } = request.person;
  const money = await editor.moneyChanges(await overlayFor(editor, steps));
  const isAllowed = mayChange(request, paths);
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
          {later.length > 0 && (
            <HistoryEntries entries={await summariseEntries(editor, later.slice(0, MOST_LATER))} />
          )}
          {later.length > MOST_LATER && <p>And {later.length - MOST_LATER} more.</p>}
        </section>
      )}
      {waiting.map(({ path, title }) => (
        <Notice key={path} tone="warning">
          <a href={editHref(path)}>{title}</a> has changes that are not published. They will be
          kept, and whoever opens it next will choose between the two versions.
        </Notice>
      ))}
      <LeftAsItIs left={left} />
      {isAllowed ? (
        <MoneyNotice money={money} role={role} />
      ) : (
        <Notice tone="warning">{OFFICE_ONLY} Ask one of them to do this.</Notice>
      )}
      <Card title="What will change">
        <FileChanges
          showsAffected
          files={files}
          labels={labels}
          aloneHref={withFileFirst(here, request)}
        />
      </Card>
      {isAllowed && (role === 'office' || money.length === 0) && (
        <PostForm
          action={here}
          hidden={{ seal: checksumOf(steps) }}
          className="publish-bar action-bar"
        >
          <Button look="main">{method.button}</Button>
          <Button href={entryHref(entry)}>Leave it as it is</Button>
        </PostForm>
      )}
    </>
  );
  return page(method.question, content, hasMoved ? 409 : 200);
}

async function restore(
  request: OfficeRequest,
  editor: Editor,
  method: RestoreMethod,
): Promise<OfficeResponse> {
  const entry = await entryIn(request, editor);
  // This is not a file's path, so that nobody's unpublished change is taken for this one.
  const path = `${entryHref(entry)}/${method.name}`;
  const { steps } = await method.plan(editor, entry);
  checkMayChange(
    request,
    steps.map((step) => step.path),
  );
  const isAsShown = steps.length > 0 && checksumOf(steps) === request.form.get('seal');
  const files = isAsShown && (await editsFor(editor, steps));
  if (!files) {
    const pressedBefore = steps.length === 0 && editor.publisher.latestFor(path);
    return pressedBefore ? redirect(jobHref(pressedBefore)) : ask(request, editor, method, true);
  }
  const change = { path, title: method.title(entry), files, authors: [], at: Date.now() };
  return redirect(jobHref(editor.publisher.publish([change], request.person)));
}

export const restoreRoutes: EditorRoute[] = METHODS.flatMap((method) => [
  editorRoute('GET', `${HISTORY_HREF}/:id/${method.name}`, (request, editor) =>
    ask(request, editor, method),
  ),
  editorRoute('POST', `${HISTORY_HREF}/:id/${method.name}`, (request, editor) =>
    restore(request, editor, method),
  ),
]);
