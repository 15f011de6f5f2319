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

/** The real href of the page that a path means, however it is spelt. */
export function resolveSpelling(path: string, table: SpellingTable): string | undefined {
  const key = spellingKey(path);
  return key === null ? undefined : table[key];
}
