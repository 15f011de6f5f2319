import type { ReactElement } from 'react';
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
  /** What happened to the first few of its files. */
  lines: string[];
}

const MOST_LINES = 3;

/** With `file`, that one is described first. */
export async function summariseEntries(
  editor: Editor,
  entries: Entry[],
  file?: string,
): Promise<SummarisedEntry[]> {
  const described = entries.map(({ files, isFirst }) => {
    const inOrder = files.toSorted((a, b) => Number(b.path === file) - Number(a.path === file));
    return isFirst ? [] : inOrder.slice(0, MOST_LINES);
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
    lines: summaries
      .splice(0, described[at]!.length)
      .map(({ title, change }) => `${title}: ${change}`),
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
            {entry.files.length > MOST_LINES && !entry.isFirst && (
              <p>And {entry.files.length - MOST_LINES} more</p>
            )}
          </div>
          <p className="quiet">{whoAndWhen(entry)}</p>
        </li>
      ))}
    </ol>
  );
}
