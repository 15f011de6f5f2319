/** In Wingdings, "ü" is a tick and "J" is a smile. In the site's font they would be letters. */
import type { Notes } from './notes';

const WINGDINGS: Record<string, string> = {
  J: '☺',
  L: '☹',
  ü: '✓',
  û: '✗',
  þ: '☑',
  ý: '☒',
  o: '☐',
  q: '☐',
  '¨': '☐',
  à: '→',
  è: '→',
  ß: '←',
  ç: '←',
  '(': '☎',
  '*': '✉',
  '§': '•',
  l: '•',
  n: '•',
  Ø: '•',
};
const SYMBOL: Record<string, string> = {
  '·': '•',
  '®': '→',
  '¬': '←',
  '£': '≤',
  '³': '≥',
  '´': '×',
  '¸': '÷',
  m: 'µ',
  p: 'π',
};
const SAME_IN_SYMBOL = /[\d!#%&()+,./:;<=>?[\]°±-]/;
/** Word may also store a symbol at its code plus this, among the private characters. */
const PRIVATE_OFFSET = 0xf000;

/** The font's name, if it is one that draws symbols in place of letters. */
export function symbolFontIn(fontFamily: string): string | undefined {
  return /^["']?(symbol|webdings|wingdings(?: \d)?)["']?(?:,|$)/i.exec(fontFamily)?.[1];
}

export function fromSymbolFont(text: string, font: string, notes: Notes): string {
  return text.replace(/[!-~¡-ÿ\uF021-\uF0FF]/g, (stored) => {
    const key = String.fromCharCode(stored.charCodeAt(0) % PRIVATE_OFFSET);
    if (font === 'symbol' && SAME_IN_SYMBOL.test(key)) return key;
    const symbol = { symbol: SYMBOL[key], wingdings: WINGDINGS[key] }[font];
    if (!symbol) notes.add('symbol');
    return symbol ?? '□';
  });
}
