import { wordsOfHtml } from '@/lib/model/entries';
import type { SearchRecord } from './records';
import { indexWords, isIngForm, stem } from './words';

/** A record as the browser downloads it, from /search.json. */
export interface IndexEntry extends Omit<SearchRecord, 'body'> {
  /**
   * One word for each stem in the record's body, and each "-ing" form. Sorted, they compress to a
   * fraction of it. Words that the other fields have are left out.
   */
  body: string;
}

export function indexEntries(records: SearchRecord[]): IndexEntry[] {
  return records.map(({ body, keywords, ...shown }) => {
    const prominent = new Set([shown.title, shown.summary, ...keywords].flatMap(indexWords));
    const words = indexWords(wordsOfHtml(body.join('\n')))
      .filter((word) => !prominent.has(word))
      .sort((a, b) => b.length - a.length);
    const shortest = new Map(words.map((word) => [isIngForm(word) ? word : stem(word), word]));
    return {
      ...shown,
      keywords: [...new Set(keywords)].filter(Boolean),
      body: [...shortest.values()].sort().join(' '),
    };
  });
}
