/** What happens when someone presses Publish, Hide or Delete. */
import type { Change } from '@/server/editor/changes/changes';
import type { OpenFile } from '@/server/editor/changes/open-file';
import type { Editor } from '@/server/editor/editor';
import { WHOLE_FILE } from '@/server/editor/model/file-form';
import { editHref } from '@/server/editor/model/hrefs';
import { jobHref } from '@/server/editor/model/publishing';
import { redirect, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import { checksumOf } from '@/server/support/checksum';
import type { PublishBlocker } from '@/server/editor/components/CheckSummary';
import { checkMayChange } from './permissions';

export function titledForHistory(change: Change, doing?: string): Change {
  const { base, next } = change.files[change.path] ?? {};
  const verb = doing ?? (base === null ? 'Add' : next === null && 'Delete');
  return verb ? { ...change, title: `${verb} ${change.title}` } : change;
}

/** The screen that offers "Publish them together" posts this, as `_others`. */
export function checksumOfOthers({ changes }: Editor, paths: string[]): string {
  return checksumOf(paths.map((path) => changes.get(path)?.files));
}

/** Starts publishing a file's change, or goes back to its screen to say why not. */
export async function publishFile(
  request: OfficeRequest,
  editor: Editor,
  file: OpenFile,
  doing?: string,
): Promise<OfficeResponse> {
  const { worker, changes, folder, publisher } = editor;
  const here = editHref(file.path) + (request.form.has(WHOLE_FILE) ? '?text' : '');
  const stopped = (why: PublishBlocker['why']): OfficeResponse =>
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
  const { paths, problems, unused, hasOldText } = await worker.ask('needs', file.pending);
  if (problems.length > 0) return stopped('mistakes');
  const isTogether = request.form.get('_do') === 'together';
  if (hasOldText && !request.form.has('_online_text') && !isTogether) return stopped('pdf');
  // Someone may have typed a payment link into one of the others since they were offered.
  const offered = request.form.get('_others');
  const haveChanged = offered !== null && offered !== checksumOfOthers(editor, paths);
  if (paths.length > 0 && (!isTogether || haveChanged)) return stopped('together');
  file.drop(unused);

  const all = [file.path, ...paths].flatMap((path): Change | [] => changes.get(path) ?? []);
  checkMayChange(
    request,
    all.flatMap(({ files }) => Object.keys(files)),
  );
  if (all.length > 0) {
    publisher.publish(
      all.map((change) => titledForHistory(change, change.path === file.path ? doing : undefined)),
      request.person,
    );
    return redirect(file.edit.next ? here : jobHref(publisher.latestFor(file.path)!));
  }
  if (!(await editor.waitingByHand()).includes(file.path)) {
    return redirect(here, 'Nothing has been changed, so there is nothing to publish.');
  }
  return redirect(jobHref(publisher.publish([], request.person)));
}
