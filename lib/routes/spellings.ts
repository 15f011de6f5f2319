import { MENUS } from './addresses';

/** Every known spelling of an address, by its `spellingKey`, with the page's real href. */
export type SpellingTable = Record<string, string>;

/**
 * What all spellings of one path share: `/certifications/a-plus` and `/Certifications/A%2B/`
 * have the same key. Null means that the path is malformed.
 */
export function spellingKey(path: string): string | null {
  try {
    const words = decodeURIComponent(path)
      .normalize('NFC')
      .toLowerCase()
      .replace(/(\/index)?\.html$/, '')
      .replace(/&/g, 'and')
      // Between two words, a plus is a form's way to write a space.
      .replace(/\+(?=[^\s/+-])/g, '')
      .replace(/\+/g, 'plus')
      .replace(/[\s_+:?#'’"-]/g, '');
    return '/' + words.split('/').filter(Boolean).join('/');
  } catch {
    return null;
  }
}

/** A messaging app may encode an address that was already encoded: a space becomes `%2520`. */
function encodedOnce(path: string): string {
  return path.replace(/%(25)+(?=[\da-f]{2})/gi, '%');
}

/** Without the full stop, bracket or invisible mark that a sentence leaves on a link. */
function withoutPunctuation(key: string): string {
  return key.replace(/\.html|[<>]|(?!\/)[\p{P}\p{Cf}]/gu, '').replace(/\/+$/, '');
}

/** People look for a course in the wrong menu, or in none, and leave off its plus. */
function courseGuesses(key: string): string[] {
  const menus = MENUS.map((menu) => `/${menu.toLowerCase()}`);
  const typedMenu = menus.find((menu) => key.startsWith(`${menu}/`));
  const names = typedMenu ? [key, `${key}plus`].map((each) => each.slice(typedMenu.length)) : [key];
  return names.flatMap((name) => menus.map((menu) => menu + name));
}

/**
 * The real href of the page that a visitor's path means. It forgives more than `spellingKey`,
 * which is what holds editors' links and titles to one page each.
 */
export function resolveSpelling(path: string, table: SpellingTable): string | undefined {
  const key = spellingKey(encodedOnce(path));
  if (key === null) return undefined;
  if (table[key]) return table[key];

  const bare = withoutPunctuation(key);
  const known = new Map(
    Object.entries(table).map(([each, href]) => [withoutPunctuation(each), href]),
  );
  return [bare, ...courseGuesses(bare)].map((guess) => known.get(guess)).find(Boolean);
}
