import type { ReactElement } from 'react';
import { groupBy } from '@/lib/model/entries';
import { plural } from '@/server/support/reporting';
import { ukTimeInShort } from '@/server/support/time';
import type { Editor } from '../editor';
import type { Entry } from '../history/history';
import { isUpload } from '../model/differences';
import { entryHref } from '../model/hrefs';
import { summarise } from './shared/compared-files';

export function whoAndWhen({ who, at, isFirst }: Entry): string {
  const author = who ?? (isFirst ? undefined : 'Someone on the server');
  return [author, ukTimeInShort(at)].filter(Boolean).join(', ');
}

export interface SummarisedEntry extends Entry {
  /** What happened to its files, in a few lines. */
  lines: string[];
}

const MOST_LINES = 4;
/** Each file has to be read twice. Once a page has read this many, an entry reads only its first few. */
const MOST_READ = 150;

/** A change that many files share is one line, after the others. */
function linesFor(summaries: { title: string; change: string }[], files: number): string[] {
  const groups = groupBy(summaries, ({ change }) => change);
  const isShared = ([, group]: (typeof groups)[number]): boolean => group.length >= MOST_LINES;
  const shared = groups.filter(isShared).slice(0, MOST_LINES);
  const single = summaries
    .filter((summary) => !groups.some((group) => isShared(group) && group[0] === summary.change))
    .slice(0, MOST_LINES);
  const left = files - single.length - shared.flatMap(([, group]) => group).length;
  return [
    ...single.map(({ title, change }) => `${title}: ${change}`),
    ...shared.map(([change, group]) => `${group.length} files: ${change}`),
    ...(left > 0 ? [`And ${plural(left, 'more file')}`] : []),
  ];
}

/** The file that is asked about is described first, or else the charity's details. */
export async function summariseEntries(
  editor: Editor,
  entries: Entry[],
  file?: string,
): Promise<SummarisedEntry[]> {
  const first = file || 'site.md';
  let room = MOST_READ;
  const described = entries.map(({ files, isFirst }) => {
    if (isFirst) return [];
    const inOrder = files.toSorted((a, b) => Number(b.path === first) - Number(a.path === first));
    const read = inOrder.slice(0, Math.max(room, MOST_LINES));
    room -= read.length;
    return read;
  });
  const all = described.flat();
  const texts = await editor.history.allBytes(
    all.flatMap(({ path, before, after }) =>
      isUpload(path) ? [] : [before ?? [], after ?? []].flat(),
    ),
  );
  // A picture's bytes are not read, since it is enough to know that there was one.
  const bytesOf = (blob?: string): Buffer | undefined =>
    blob ? (texts.get(blob) ?? Buffer.alloc(0)) : undefined;
  const summaries = await summarise(
    editor,
    all.map(({ path, before, after }) => ({
      path,
      before: bytesOf(before),
      after: bytesOf(after),
    })),
  );
  return entries.map((entry, at) => ({
    ...entry,
    lines: entry.isFirst
      ? []
      : linesFor(summaries.splice(0, described[at]!.length), entry.files.length),
  }));
}

export function HistoryEntries({
  entries,
  file,
}: {
  entries: SummarisedEntry[];
  file?: string;
}): ReactElement {
  const query = file ? `?${new URLSearchParams({ file })}` : '';
  return (
    <ol className="plain-list entries">
      {entries.map((entry) => (
        <li key={entry.id}>
          <div>
            <a href={entryHref(entry) + query}>{entry.title}</a>
            {entry.lines.map((line, at) => (
              <p key={at} dir="auto">
                {line}
              </p>
            ))}
          </div>
          <p className="quiet">{whoAndWhen(entry)}</p>
        </li>
      ))}
    </ol>
  );
}
