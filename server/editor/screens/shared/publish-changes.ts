/** Publishes many changes as one job, and leaves behind each that cannot go. */
import { isMarkdown } from '@/lib/model/content-files';
import { pathsOf, type Change, type Edit } from '@/server/editor/changes/changes';
import { OpenFile, overlayOf } from '@/server/editor/changes/open-file';
import type { Editor } from '@/server/editor/editor';
import type { Mark } from '@/server/editor/model/checks';
import { isOver, jobHref, type HeldChange } from '@/server/editor/model/publishing';
import { WAITING_HREF } from '@/server/office/shell/hrefs';
import { redirect, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import { checksumOf } from '@/server/support/checksum';
import { mayChange } from './permissions';
import { titledForHistory } from './publish-file';

const WHY = {
  changed: 'It was changed again after you looked. Look at it once more.',
  conflict: 'It has two versions. Open it, and choose between them.',
  stale: 'Something that goes with it has changed since. Open it, and publish it from there.',
  shared:
    'It updates a mention in a page that has changes of its own. Open it, and publish it from there.',
  replaced: 'The picture on the website has changed since. Open it, and upload yours again.',
  office: 'Only someone with the office role can publish it.',
  money: 'It changes how people pay, so it waits for someone with the office role.',
  pdf: 'It has a new PDF. Open it, and say what should happen to the online text.',
  mistakes: 'It has something to put right first.',
};

export interface Sorted {
  ready: Change[];
  held: HeldChange[];
  /** Mistakes on the website as it is. Nothing can be published while there are any. */
  problems: Mark[];
  /** The uploads that nothing uses. */
  unused: string[];
}

function hold({ path, title }: Change, why: string, problems: Mark[] = []): HeldChange {
  return { path, title, why, problems };
}

/** A form posts this for each change that it showed, so that nothing is published unseen. */
export function sealOf({ path, files }: Change): string {
  return `${checksumOf(files)} ${path}`;
}

/** The reasons that need no check of the content. */
async function whyHeld(
  request: OfficeRequest,
  editor: Editor,
  change: Change,
  earlier: Change[],
): Promise<string | undefined> {
  const { path, files } = change;
  if (!mayChange(request, pathsOf(change))) return WHY.office;
  if (new OpenFile(editor, path, request.person).conflict) return WHY.conflict;
  const others = Object.entries(files).filter(([each]) => each !== path);
  const isStale = ([each, { base, next }]: [string, Edit]): boolean =>
    ![base, next].includes(editor.folder.version(each));
  if (others.some(isStale)) return isMarkdown(path) ? WHY.stale : WHY.replaced;
  const isShared = ([each, { next }]: [string, Edit]): boolean =>
    earlier.some((other) => each in other.files && other.files[each]!.next !== next);
  if (Object.entries(files).some(isShared)) return WHY.shared;
  if (request.person.role === 'office') return undefined;
  const money = await editor.moneyChanges(overlayOf(editor.changes, [change]));
  return money.length > 0 ? WHY.money : undefined;
}

/** Says which of these changes would go live together, and why the rest would not. */
export async function sortChanges(
  request: OfficeRequest,
  editor: Editor,
  changes: Change[],
): Promise<Sorted> {
  const held: HeldChange[] = [];
  const candidates: Change[] = [];
  // A page's own change comes before one that only updates a mention in it.
  const size = ({ files }: Change): number => Object.keys(files).filter(isMarkdown).length;
  for (const change of changes.toSorted((a, b) => size(a) - size(b))) {
    const why = await whyHeld(request, editor, change, candidates);
    if (why) held.push(hold(change, why));
    else candidates.push(change);
  }
  if (candidates.length === 0) return { ready: [], held, problems: [], unused: [] };

  const overlays = candidates.map((change) => [change.path, overlayOf(editor.changes, [change])]);
  const { leftBehind, withOldText, problems, unused } = await editor.worker.ask(
    'checkTogether',
    Object.fromEntries(overlays),
    editor.overlay,
  );
  for (const change of candidates) {
    const behind = leftBehind.find(({ path }) => path === change.path);
    if (behind) held.push(hold(change, WHY.mistakes, behind.problems));
    else if (withOldText.includes(change.path)) held.push(hold(change, WHY.pdf));
  }
  const ready = candidates.filter(({ path }) => !held.some((each) => each.path === path));
  return { ready, held, problems, unused };
}

/** `seals` are from `sealOf`. Gives the page that follows the job, or says why there is none. */
export async function publishChanges(
  request: OfficeRequest,
  editor: Editor,
  seals: string[],
): Promise<OfficeResponse> {
  const { changes, publisher } = editor;
  const paths = seals.map((seal) => seal.slice(seal.indexOf(' ') + 1));
  const asked = [...new Set(paths)].flatMap((path) => changes.get(path) ?? []);
  const isAsShown = (change: Change): boolean => seals.includes(sealOf(change));
  const isOnItsWay = (change: Change): boolean => publisher.isPublishing(change);
  const wanted = asked.filter((change) => !isOnItsWay(change));
  const sorted = await sortChanges(request, editor, wanted.filter(isAsShown));
  const held = [
    ...wanted.filter((change) => !isAsShown(change)).map((change) => hold(change, WHY.changed)),
    ...sorted.held,
  ];
  publisher.handToOffice(held.filter(({ why }) => why === WHY.money).map(({ path }) => path));

  // Nothing below awaits. A second press, or a colleague, may have got there during the check.
  const ready = sorted.ready.flatMap((checked) => {
    const change = changes.get(checked.path);
    if (!change || isOnItsWay(change)) return [];
    if (!isAsShown(change)) {
      held.push(hold(change, WHY.changed));
      return [];
    }
    const file = new OpenFile(editor, change.path, request.person);
    file.drop(sorted.unused.filter((path) => path in change.files));
    return file.change ?? [];
  });
  if (ready.length > 0 && sorted.problems.length === 0) {
    const titled = ready.map((change) => titledForHistory(change));
    return redirect(jobHref(publisher.publish(titled, request.person, held)));
  }

  const running = paths
    .flatMap((path) => publisher.latestFor(path) ?? [])
    .find((job) => !isOver(job));
  if (running) return redirect(jobHref(running));
  if (asked.length === 0)
    return redirect(WAITING_HREF, 'Those are no longer waiting. They were published or discarded.');
  const hasChanged = held.some(({ why }) => why === WHY.changed);
  const query = new URLSearchParams({ stopped: hasChanged ? 'changed' : 'held' });
  if (asked.length < changes.all().length) for (const { path } of asked) query.append('only', path);
  return redirect(`${WAITING_HREF}?${query}`);
}
