/** A file's own screen: opening it, keeping what is typed, previewing it and publishing it. */
import { randomUUID } from 'node:crypto';
import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { Heading } from '@/server/office/shell/parts';
import {
  CannotGoOn,
  json,
  notFound,
  page,
  redirect,
  type Outcome,
  type Visit,
} from '@/server/office/shell/route';
import { HOUR } from '@/server/support/time';
import type { Change } from '../changes/changes';
import type { Kept, OpenFile, Screen } from '../changes/open-file';
import type { Editor } from '../editor';
import type { Checked } from '../model/checks';
import { BODY, WHOLE_FILE, type FieldValues } from '../model/file-form';
import { editHref } from '../model/hrefs';
import { isOver, jobHref, type Job } from '../model/publishing';
import type { Progress, Saved } from '../model/responses';
import { CheckSummary, type Hindrance } from './CheckSummary';
import { conflictScreen, settleConflict } from './conflict';
import { bytesOf, fileRoute } from './file-route';
import { FileScreen } from './FileScreen';
import { checkMayChange, withFileFirst } from './publishing';
import { PublishProgress } from './PublishProgress';
import { editorRoute, type EditorRoute } from './route';
import { changeCard } from './waiting';

const SCRIPT = '/office/website/script';
/** A file of the largest size, since posting can triple it. */
const LARGEST_FORM = 4 * 2 ** 20;

/** The form's own parts start with "_". A tick that is off sends nothing, so `_ticks` names them. */
export function answersIn(form: URLSearchParams): FieldValues {
  const names = [...form.keys(), ...(form.get('_ticks')?.split(',') ?? [])];
  return Object.fromEntries(
    names.filter((name) => /^[a-z]/.test(name)).map((name) => [name, form.getAll(name)]),
  );
}

function screenIn(form: URLSearchParams): Screen | undefined {
  const id = form.get('_screen');
  const [opened, seen] = [form.get('_opened') || null, form.get('_seen') || null];
  return id ? { id, count: Number(form.get('_count')), opened, seen } : undefined;
}

async function save({ form }: Visit, file: OpenFile, answers = answersIn(form)): Promise<Kept> {
  if (!screenIn(form)?.opened) await bytesOf(file);
  const saved = await file.save(answers, screenIn(form));
  if (saved) return saved;
  const advice =
    'Two other versions of this file are waiting for someone to choose between them. Open it in a new tab and do that first.';
  throw new CannotGoOn(409, 'This could not be kept yet', advice);
}

function marksIn({ problems, notes }: Checked, { path }: OpenFile): Saved['marks'] {
  return [
    ...problems.filter((mark) => mark.path === path).map((mark) => ({ ...mark, stops: true })),
    ...notes.map((mark) => ({ ...mark, stops: false })),
  ];
}

/** A link is given once the job is over, unless the file is hidden. */
function progressOf({ manifest }: Visit, job?: Job, href?: string): ReactElement | undefined {
  const site = manifest.forms.receiverUrl ? manifest.url : '';
  return job && <PublishProgress job={job} href={href && site + href} />;
}

/** The latest, unless something has been typed since it ended, or that was long ago. */
function recentJob({ publisher }: Editor, { path, change }: OpenFile): Job | undefined {
  const job = publisher.latestFor(path);
  const since = change?.at ?? Date.now() - HOUR;
  return job && (!isOver(job) || (job.liveAt ?? job.startedAt) >= since) ? job : undefined;
}

async function hindranceIn(
  { query }: Visit,
  editor: Editor,
  file: OpenFile,
): Promise<Hindrance | undefined> {
  const why = query.get('stopped');
  if (why !== 'together') return why === 'mistakes' || why === 'pdf' ? { why } : undefined;
  const { paths } = await editor.worker.ask('needs', file.work);
  const others = paths.flatMap((path) => editor.changes.get(path) ?? []);
  return others.length > 0 ? { why, others } : undefined;
}

async function open(visit: Visit, editor: Editor, file: OpenFile): Promise<Outcome> {
  const { conflict, edit, work, change, path } = file;
  if (conflict) return conflictScreen(visit, editor, file, conflict);
  if (change && !edit.next && edit.base) return redirect(editHref(path, 'delete'));

  const { worker, changes } = editor;
  const bytes = await bytesOf(file);
  const form = await worker.ask('form', work, bytes, visit.query.has('text'));
  const [checked, script] = [await worker.ask('check', work), await worker.ask('script')];
  const content = (
    <FileScreen
      {...{ path, form, checked }}
      marks={marksIn(checked, file)}
      state={{ _screen: randomUUID(), _opened: changes.keep(bytes), _seen: edit.next ?? '' }}
      personId={visit.person.id}
      isChanged={Boolean(change)}
      isChangedByHand={(await editor.waitingByHand()).includes(path)}
      isNew={Boolean(change) && !edit.base}
      colleagues={change?.authors
        .filter(({ email }) => email !== visit.person.email)
        .map(({ name }) => name)}
      hindrance={await hindranceIn(visit, editor, file)}
      progress={progressOf(visit, recentJob(editor, file), checked.href)}
      isBeingPublished={file.isBeingPublished}
    />
  );
  return {
    kind: 'page',
    status: 200,
    title: form.title,
    content,
    script: `${SCRIPT}/${script.name}`,
  };
}

async function typed(visit: Visit, { worker }: Editor, file: OpenFile): Promise<Outcome> {
  const saved = await save(visit, file);
  const hasConflict = Boolean(file.conflict);
  const checked = await worker.ask('check', file.work, visit.form.get('_pictures')?.split(','));
  // With a rival, the check is of the other person's version.
  const isOwn = file.edit.next === saved.version;
  return json({
    ...saved,
    isChanged: Boolean(file.change),
    marks: isOwn ? marksIn(checked, file) : [],
    preview: isOwn ? checked.preview : undefined,
    summaryHtml: renderToStaticMarkup(
      <CheckSummary path={file.path} {...{ checked, hasConflict }} />,
    ),
  } satisfies Saved);
}

function titledForHistory(change: Change, doing?: string): Change {
  const { base, next } = change.files[change.path] ?? {};
  const verb = doing ?? (base === null ? 'Add' : next === null && 'Delete');
  return verb ? { ...change, title: `${verb} ${change.title}` } : change;
}

/** Starts publishing a file's change, or goes back to its screen to say why not. */
export async function publish(
  visit: Visit,
  editor: Editor,
  file: OpenFile,
  doing?: string,
): Promise<Outcome> {
  const { worker, changes, folder, publisher } = editor;
  const here = editHref(file.path) + (visit.form.has(WHOLE_FILE) ? '?text' : '');
  const stopped = (why: Hindrance['why']): Outcome =>
    redirect(`${here}${here.includes('?') ? '&' : '?'}stopped=${why}`);
  if (file.conflict || (file.isBeingPublished && !file.change)) return redirect(here);

  const stale = file.updatedMentions.filter(([path, { base }]) => folder.version(path) !== base);
  if (stale.length > 0 && !file.isBeingPublished) {
    file.drop(stale.map(([path]) => path));
    return redirect(
      here,
      'Not published yet. A page that mentions this one has changed, so update the mentions again.',
    );
  }
  const { paths, problems, unused, hasOldText } = await worker.ask('needs', file.work);
  if (problems.length > 0) return stopped('mistakes');
  const isTogether = visit.form.get('_do') === 'together';
  if (hasOldText && !visit.form.has('_online_text') && !isTogether) return stopped('pdf');
  if (paths.length > 0 && !isTogether) return stopped('together');
  file.drop(unused);

  const all = [file.path, ...paths].flatMap((path): Change | [] => changes.get(path) ?? []);
  checkMayChange(
    visit,
    all.flatMap(({ files }) => Object.keys(files)),
  );
  if (all.length > 0) {
    publisher.publish(
      all.map((change) => titledForHistory(change, change.path === file.path ? doing : undefined)),
      visit.person,
    );
    return redirect(file.edit.next ? here : jobHref(publisher.latestFor(file.path)!));
  }
  if (!(await editor.waitingByHand()).includes(file.path)) {
    return redirect(here, 'Nothing has been changed, so there is nothing to publish.');
  }
  return redirect(jobHref(publisher.publish([], visit.person)));
}

async function submit(visit: Visit, editor: Editor, file: OpenFile): Promise<Outcome> {
  const { form } = visit;
  if (form.has('_choose')) return settleConflict(visit, editor, file);
  const answers = answersIn(form);
  const onlineText = form.get('_online_text');
  const { version } = await save(
    visit,
    file,
    onlineText === 'remove' ? { ...answers, [BODY]: [''] } : answers,
  );
  const here = editHref(file.path);
  if (!file.conflict && version !== file.edit.next) {
    return redirect(here, 'Someone changed this while you had it open. Here is how it is now.');
  }
  if (!['publish', 'together'].includes(form.get('_do') ?? '')) {
    return redirect(
      here,
      file.change
        ? 'Your changes are kept. They are not published yet.'
        : 'Nothing has been changed.',
    );
  }
  return publish(visit, editor, file);
}

async function progress(visit: Visit, editor: Editor, file: OpenFile): Promise<Outcome> {
  const isRunning = file.isBeingPublished;
  // Only the last answer has a link, and the build needs the processor.
  const { href } = isRunning ? {} : await editor.worker.ask('check', { ...file.work, own: {} });
  const html = renderToStaticMarkup(progressOf(visit, editor.publisher.latestFor(file.path), href));
  return json({ html, isRunning, isChanged: Boolean(file.change) } satisfies Progress);
}

async function preview(_visit: Visit, { worker }: Editor, file: OpenFile): Promise<Outcome> {
  await bytesOf(file);
  const { html, policy } = await worker.ask('previewPage', file.work);
  const headers = { 'content-security-policy': policy, 'x-frame-options': 'SAMEORIGIN' };
  return { kind: 'data', type: 'text/html', body: html, headers };
}

async function script({ params }: Visit, { worker }: Editor): Promise<Outcome> {
  const { name, text } = await worker.ask('script');
  if (params.name !== name) throw notFound();
  const headers = { 'cache-control': 'private, max-age=31536000, immutable' };
  return { kind: 'data', type: 'text/javascript', body: text, headers };
}

async function changesTo(
  visit: Visit,
  editor: Editor,
  { change, path }: OpenFile,
): Promise<Outcome> {
  if (!change) return redirect(editHref(path), 'This has no unpublished changes.');
  return page(
    'Unpublished changes',
    <>
      <Heading
        back={{ href: editHref(path), label: change.title }}
        lead="Visitors cannot see these yet."
      >
        Unpublished changes
      </Heading>
      {await changeCard(visit, editor, change, withFileFirst(editHref(path, 'changes'), visit))}
    </>,
  );
}

export const fileRoutes: EditorRoute[] = [
  fileRoute('GET', 'changes', changesTo),
  fileRoute('GET', undefined, open),
  { ...fileRoute('POST', undefined, submit), largest: LARGEST_FORM },
  { ...fileRoute('POST', 'typed', typed), largest: LARGEST_FORM },
  fileRoute('GET', 'progress', progress),
  fileRoute('GET', 'preview', preview),
  editorRoute('GET', `${SCRIPT}/:name`, script),
];
