import type { ReactElement } from 'react';
import { plural } from '@/server/support/reporting';
import { ukTimeInShort } from '@/server/support/time';
import type { Entry } from '../history/history';
import { entryHref } from '../model/hrefs';

export function whoAndWhen({ who, at, isFirst }: Entry): string {
  const author = who ?? (isFirst ? undefined : 'Someone on the server');
  return [author, ukTimeInShort(at)].filter(Boolean).join(', ');
}

export function filesInShort({ files }: Entry): string {
  if (files.length === 0) return 'No further changes to the files';
  const paths = files.map(({ path }) => path);
  return files.length > 3 ? plural(files.length, 'file') : paths.join(', ');
}

export function HistoryEntries({
  entries,
  file,
}: {
  entries: Entry[];
  file?: string;
}): ReactElement {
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
