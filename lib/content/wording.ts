/** Small pieces of the messages that editors read. */
import { distance } from 'fastest-levenshtein';

/** The editor's own text, cut short if it would bury the advice. */
export function quote(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return `"${line.length > 70 ? `${line.slice(0, 67).toWellFormed()}...` : line}"`;
}

export function listed(words: readonly string[], last: 'and' | 'or' = 'or'): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}` : `${words}`;
}

/** What two spellings of a name share, whatever their capitals, spaces and punctuation. */
export function looseKey(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('&', 'and')
    .replaceAll('+', 'plus')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The choice that a slip of the fingers could have turned into `typed`. */
export function nearest(typed: string, choices: Iterable<string>): string | undefined {
  const key = looseKey(typed.slice(0, 200));
  let best: string | undefined;
  let fewest = Math.min(6, Math.max(2, Math.floor(key.length / 3))) + 1;
  for (const choice of choices) {
    const slips = distance(key, looseKey(choice));
    if (slips < fewest && slips < key.length) [best, fewest] = [choice, slips];
  }
  return best;
}

/** A suggestion if one is close, or else the advice given. */
export function suggest(typed: string, choices: Iterable<string>, otherwise: string): string {
  const meant = nearest(typed, choices);
  return meant ? `Did you mean "${meant}"?` : otherwise;
}

export function megabytes(bytes: number): string {
  return `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;
}

/** 730 days as "2 years". A period is never rounded, since the privacy notice states it. */
export function periodInWords(days: number): string {
  const [count, unit] = days % 365 === 0 ? [days / 365, 'year'] : [days, 'day'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}
