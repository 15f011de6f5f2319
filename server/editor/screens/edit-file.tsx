/** A file's own screen: opening it, autosaving what is typed, previewing it and publishing it. */
import { locationOf } from '@/lib/model/locations';
import {
  json,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { HOUR } from '@/server/support/time';
import { overlayOf, type OpenFile } from '../changes/open-file';
import type { Editor } from '../editor';
import type { CheckResult } from '../model/checks';
import { BODY } from '../model/file-form';
import { isOfficeOnly } from '../model/files';
import { editHref } from '../model/hrefs';
import type { MoneyWarning } from '../model/money';
import { isOver, type Job } from '../model/publishing';
import type { AutosaveResponse, ProgressResponse } from '../model/responses';
import type { PublishBlocker } from '../components/CheckSummary';
import { conflictScreen, submitChoice } from './conflict';
import { FileScreen } from './FileScreen';
import { scriptHref } from './scripts';
import { bytesOf, fileRoute } from './shared/file-route';
import { PeopleAffected } from './shared/people-affected';
import { postedValues } from './shared/posted-values';
import { checksumOfOthers, publishFile } from './shared/publish-file';
import { backFrom, type EditorRoute } from './shared/route';
import { newScreenState, savePosted } from './shared/save-posted';

/** This fits a file of the largest size, which URL encoding can triple. */
const LARGEST_FORM = 4 * 2 ** 20;

function marksIn({ problems, notes }: CheckResult, { path }: OpenFile): AutosaveResponse['marks'] {
  return [
    ...problems.filter((mark) => mark.path === path).map((mark) => ({ ...mark, stops: true })),
    ...notes.map((mark) => ({ ...mark, stops: false })),
  ];
}

/** Makes a page's address whole, if the site is on another host than the office. */
function liveHref({ manifest }: OfficeRequest, href?: string): string | undefined {
  return href && (manifest.forms.receiverUrl ? manifest.url : '') + href;
}

/** The file's latest job, unless it ended long ago or something has been typed since. */
function recentJob({ publisher }: Editor, { path, change }: OpenFile): Job | undefined {
  const job = publisher.latestFor(path);
  const since = change?.at ?? Date.now() - HOUR;
  return job && (!isOver(job) || (job.liveAt ?? job.startedAt) >= since) ? job : undefined;
}

async function moneyWarningFor(
  { person }: OfficeRequest,
  editor: Editor,
  file: OpenFile,
): Promise<MoneyWarning> {
  return { money: await editor.moneyChanges(file.pending.own), role: person.role };
}

async function blockerIn(
  { query, person }: OfficeRequest,
  editor: Editor,
  file: OpenFile,
): Promise<{ blocker?: PublishBlocker; _others?: string }> {
  const why = query.get('stopped');
  if (why !== 'together') return why === 'mistakes' || why === 'pdf' ? { blocker: { why } } : {};
  const { paths } = await editor.worker.ask('needs', file.pending);
  const changes = paths.flatMap((path) => editor.changes.get(path) ?? []);
  if (changes.length === 0) return {};
  const _others = checksumOfOthers(editor, paths);
  const money = await editor.moneyChanges(overlayOf(editor.changes, changes));
  const others = changes.map(({ path, title }) => ({ path, title }));
  return { blocker: { why, others, moneyWarning: { money, role: person.role } }, _others };
}

/** A save can arrive while the screen is being made, as when someone reloads in mid-sentence. */
async function open(
  request: OfficeRequest,
  editor: Editor,
  file: OpenFile,
): Promise<OfficeResponse> {
  const { next } = file.edit;
  const screen = await screenFor(request, editor, file);
  return file.edit.next === next ? screen : screenFor(request, editor, file);
}

async function screenFor(
  request: OfficeRequest,
  editor: Editor,
  file: OpenFile,
): Promise<OfficeResponse> {
  const { conflict, edit, pending, change, path } = file;
  if (conflict) return conflictScreen(request, editor, file, conflict);
  if (change && !edit.next && edit.base) return redirect(editHref(path, 'delete'));

  const { worker } = editor;
  const bytes = await bytesOf(file);
  const form = await worker.ask('form', pending, bytes, request.query.has('text'));
  const checked = await worker.ask('check', pending);
  const { blocker, _others } = await blockerIn(request, editor, file);
  const content = (
    <FileScreen
      isNew={Boolean(change) && !edit.base}
      back={isOfficeOnly(path) ? backFrom(request) : undefined}
      isChangedByHand={(await editor.waitingByHand()).includes(path)}
      colleagues={file.colleagues}
      affected={
        locationOf(path) === 'classes' && (
          <PeopleAffected request={request} path={path} isHypothetical />
        )
      }
      editor={{
        path,
        form,
        personId: request.person.id,
        state: { ...newScreenState(editor, edit, bytes), ...(_others && { _others }) },
        check: {
          checked: { ...checked, moneyWarning: await moneyWarningFor(request, editor, file) },
          marks: marksIn(checked, file),
          firstLine: form.firstLine,
          hasConflict: false,
        },
        blocker,
        progress: {
          job: recentJob(editor, file),
          href: liveHref(request, checked.href),
          isRunning: file.isBeingPublished,
          isChanged: Boolean(change),
        },
      }}
    />
  );
  return {
    kind: 'page',
    status: 200,
    title: form.title,
    content,
    script: await scriptHref(editor, 'file'),
  };
}

async function typed(
  request: OfficeRequest,
  editor: Editor,
  file: OpenFile,
): Promise<OfficeResponse> {
  const saved = await savePosted(request, file);
  const hasConflict = Boolean(file.conflict);
  const { preview, ...checked } = await editor.worker.ask(
    'check',
    file.pending,
    request.form.get('_pictures')?.split(','),
  );
  // With a rival, the check is of the other person's version.
  const isOwn = file.edit.next === saved.version;
  return json({
    ...saved,
    isChanged: Boolean(file.change),
    marks: isOwn ? marksIn(checked, file) : [],
    preview: isOwn ? preview : undefined,
    checked: { ...checked, moneyWarning: await moneyWarningFor(request, editor, file) },
    hasConflict,
  } satisfies AutosaveResponse);
}

async function submit(
  request: OfficeRequest,
  editor: Editor,
  file: OpenFile,
): Promise<OfficeResponse> {
  const { form } = request;
  if (form.has('_choose')) return submitChoice(request, editor, file);
  const fieldValues = postedValues(form);
  const onlineText = form.get('_online_text');
  const { version } = await savePosted(
    request,
    file,
    onlineText === 'remove' ? { ...fieldValues, [BODY]: [''] } : fieldValues,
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
  return publishFile(request, editor, file);
}

async function progress(
  request: OfficeRequest,
  editor: Editor,
  file: OpenFile,
): Promise<OfficeResponse> {
  const isRunning = file.isBeingPublished;
  // Only the last response has a link, and the build needs the processor.
  const { href } = isRunning ? {} : await editor.worker.ask('check', { ...file.pending, own: {} });
  return json({
    job: editor.publisher.latestFor(file.path),
    href: liveHref(request, href),
    isRunning,
    isChanged: Boolean(file.change),
  } satisfies ProgressResponse);
}

async function preview(
  _request: OfficeRequest,
  { worker }: Editor,
  file: OpenFile,
): Promise<OfficeResponse> {
  await bytesOf(file);
  const { html, policy } = await worker.ask('previewPage', file.pending);
  const headers = { 'content-security-policy': policy, 'x-frame-options': 'SAMEORIGIN' };
  return { kind: 'data', type: 'text/html', body: html, headers };
}

export const editFileRoutes: EditorRoute[] = [
  fileRoute('GET', undefined, open),
  { ...fileRoute('POST', undefined, submit), largest: LARGEST_FORM },
  { ...fileRoute('POST', 'typed', typed), largest: LARGEST_FORM },
  fileRoute('GET', 'progress', progress),
  fileRoute('GET', 'preview', preview),
];
