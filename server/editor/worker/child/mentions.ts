/** The places that still use a file's earlier title, and carrying the new title to them. */
import { mentionNote, mentionsOf, type Mention } from '@/lib/content/resolve/leftovers';
import { groupBy } from '@/lib/model/entries';
import type { Mark } from '@/server/editor/model/checks';
import { markHref } from '@/server/editor/model/hrefs';
import type { MentionUpdate, PendingChanges } from '../requests';
import { EditableFile } from './editable-file';
import { publishable } from './publishable';
import { withMentionsUpdated } from './renaming';
import { ContentSnapshot } from './snapshot';

/** This many characters are shown on each side of the new title. */
const CONTEXT = 60;

function mentionsIn(snapshot: ContentSnapshot, path: string): Mention[] {
  const file = snapshot.file(path);
  return file ? mentionsOf([file], snapshot.examined.context!) : [];
}

/** One mark for each field or line. */
export function mentionMarks(snapshot: ContentSnapshot, path: string): Mark[] {
  const marks = mentionsIn(snapshot, path).map((mention) => snapshot.mark(mentionNote(mention)));
  return groupBy(marks, markHref).map(([, [first]]) => first!);
}

/** A link and the plain words beside it are chosen apart. */
function idOf(snapshot: ContentSnapshot, mention: Mention): string {
  return markHref(snapshot.mark(mentionNote(mention))) + (mention.isReference ? '' : '-words');
}

/** A line as a reader sees it, near enough: with no addresses, list marks or escapes. */
function asRead(markdown: string): string {
  return markdown
    .replace(/\[((?:\\.|[^\]\\])*)\]\([^)]*\)/g, '$1')
    .replace(/^\s*(#+|[-*>]|\d+\.) /, '')
    .replace(/\\(.)|\*/g, '$1');
}

/** Cuts long words down to the part in which they differ from before. */
function aroundChange(before: string, after: string): string {
  let [start, end] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (start + end < before.length && before.at(-1 - end) === after.at(-1 - end)) end++;
  const from = start > CONTEXT ? after.lastIndexOf(' ', start - CONTEXT) + 1 : 0;
  const to = after.indexOf(' ', after.length - end + CONTEXT);
  return (from > 0 ? '…' : '') + (to < 0 ? after.slice(from) : `${after.slice(from, to)}…`);
}

/** The words are read from the updated file, so that they are just what would be published. */
function wouldSay(snapshot: ContentSnapshot, mentions: Mention[]): string | undefined {
  const [{ file, field, line }] = mentions as [Mention];
  const now = new EditableFile(file.source.path, snapshot.bytes(file));
  const updated = new EditableFile(now.path, withMentionsUpdated(now, mentions));
  const wordsIn = (version: EditableFile): string =>
    field ? version.values(field).join(', ') : asRead(version.textFrom(line()).split('\n')[0]!);
  return updated.bytes.equals(now.bytes) ? undefined : aroundChange(wordsIn(now), wordsIn(updated));
}

export async function mentionsToUpdate({ path, own }: PendingChanges): Promise<MentionUpdate[]> {
  const snapshot = await ContentSnapshot.of(own);
  // A file that stays behind would bring its mistake into this change.
  const { behind } = await publishable(own, path);
  const all = mentionsIn(snapshot, path).filter(({ file }) => !behind.includes(file.source.path));
  const groups = groupBy(all, (mention) => idOf(snapshot, mention));
  return groups.map(([id, mentions]) => ({
    id,
    place: snapshot.mark(mentionNote(mentions[0]!)),
    wouldSay: wouldSay(snapshot, mentions),
    isReference: mentions[0]!.isReference,
  }));
}

export async function updateMentions(
  pending: PendingChanges,
  chosen: string[],
): Promise<Record<string, Buffer>> {
  const snapshot = await ContentSnapshot.of(pending.own);
  const mentions = mentionsIn(snapshot, pending.path).filter((mention) =>
    chosen.includes(idOf(snapshot, mention)),
  );
  const updated = groupBy(mentions, ({ file }) => file).map(([file, own]) => {
    const { path } = file.source;
    return [path, withMentionsUpdated(new EditableFile(path, snapshot.bytes(file)), own)];
  });
  return Object.fromEntries(updated);
}
