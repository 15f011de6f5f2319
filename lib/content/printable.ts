import { missingCharacters } from '@/lib/assets/fonts';
import { listed } from './wording';

/** What to tell the editor, if the font for PDFs and sharing pictures cannot draw the text. */
export function unprintable(text: string): string | undefined {
  const missing = missingCharacters(text);
  if (missing.length === 0) return undefined;
  const named = missing.slice(0, 5).map((character) => {
    const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    return `"${character}" (U+${code})`;
  });
  return (
    `The font for PDFs and sharing pictures has no ${listed(named)}. ` +
    'Use a word or an ordinary letter instead.'
  );
}
