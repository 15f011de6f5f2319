/** The places that still use a file's earlier title, and carrying the new title to them. */
import { mentionNote, mentionsOf, type Mention } from '@/lib/content/resolve/leftovers';
import { groupBy } from '@/lib/model/entries';
import type { Mark } from '@/server/editor/model/checks';
import { markHref } from '@/server/editor/model/hrefs';
import type { PendingChanges } from '../requests';
import { EditableFile } from './editable-file';
import { withMentionsUpdated } from './renaming';
import { ContentSnapshot } from './snapshot';

function mentionsIn(snapshot: ContentSnapshot, path: string): Mention[] {
  const file = snapshot.file(path);
  return file ? mentionsOf([file], snapshot.examined.context!) : [];
}

/** One mark for each field or line. */
export function mentionMarks(snapshot: ContentSnapshot, path: string): Mark[] {
  const marks = mentionsIn(snapshot, path).map((mention) => snapshot.mark(mentionNote(mention)));
  return groupBy(marks, markHref).map(([, [first]]) => first!);
}

export async function updateMentions(
  pending: PendingChanges,
  chosen: string[],
): Promise<Record<string, Buffer>> {
  const snapshot = await ContentSnapshot.of(pending.own);
  const mentions = mentionsIn(snapshot, pending.path).filter((mention) =>
    chosen.includes(markHref(snapshot.mark(mentionNote(mention)))),
  );
  const updated = groupBy(mentions, ({ file }) => file).map(([file, own]) => {
    const { path } = file.source;
    return [path, withMentionsUpdated(new EditableFile(path, snapshot.bytes(file)), own)];
  });
  return Object.fromEntries(updated);
}
