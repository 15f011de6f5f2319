/** Recognises a language's name, whether it was typed in English or in the speaker's own words. */
import { codeForLanguage, languageName } from '@/lib/model/language-names';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** Leaves out accents, the word "language", and what differs between عربي, عربی and العربية. */
function keyOf(name: string): string {
  const letters = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L} ]/gu, '');
  return letters
    .replace(/\b(language|limba|jezyk|af)\b|اللغة|زبان/g, '')
    .trim()
    .replace(/^ال/, '')
    .replace(/[يیى][ةه]?$/, '');
}

let byOwnName: Map<string, string> | undefined;

function ownNames(): Map<string, string> {
  const named = Intl.DisplayNames.supportedLocalesOf(CODES).map((code) => {
    const own = new Intl.DisplayNames(code, { type: 'language' }).of(code)!;
    return [keyOf(own), code] as const;
  });
  return new Map(named);
}

/** The usual English name for a language that someone typed, if it is one. */
export function knownLanguage(typed: string): string | undefined {
  const key = keyOf(typed);
  const code =
    codeForLanguage(typed) ?? codeForLanguage(key) ?? (byOwnName ??= ownNames()).get(key);
  return code && languageName(code);
}
