/** Rewrites what Word and phones produce as the Markdown that was meant, line for line. */

/** Word's bullets, as they arrive when pasted. U+F0B7 and U+F0A7 are from its symbol fonts. */
const BULLET = /^(\s*)(?:[•●·▪■‣⁃\uF0B7\uF0A7]\s*|[–—]\s+)/;
const INNER_BULLET = /^\s*(?:[◦○]\s*|o\t)/;
const HEADING_WITH_NO_SPACE = /^(#{2,6})(?=[^\s#])/;
/** A link's address, which may hold one pair of brackets, as in "photo (1).jpg". */
const ADDRESS = /\]\(((?:[^()<>]|\([^()]*\)){1,500})\)/g;
const CODE_FENCE = /^\s*(```|~~~)/;

function wrapAddress(whole: string, inside: string): string {
  const [, address = '', title] = /^(.*?)(?:\s+["“]([^"“”]*)["”])?$/.exec(inside.trim()) ?? [];
  if (!/[\s\\]/.test(address) && title === undefined) return whole;
  return `](<${address.replace(/\\(?!\p{P})/gu, '/')}>${title ? ` "${title}"` : ''})`;
}

function mendLine(line: string): string {
  const marked = line
    .replace(/^\s+/, (indent) => indent.replace(/[^\t]/g, ' '))
    .replace(BULLET, '$1- ')
    .replace(INNER_BULLET, '    - ')
    .replace(HEADING_WITH_NO_SPACE, '$1 ');
  // Every second part is code, which is shown as typed.
  const parts = marked.split(/(`[^`]*`)/);
  return parts.map((part, at) => (at % 2 ? part : part.replace(ADDRESS, wrapAddress))).join('');
}

export function mend(markdown: string): string {
  let inCode = false;
  const lines = markdown.split('\n').map((line) => {
    if (CODE_FENCE.test(line)) inCode = !inCode;
    return inCode ? line : mendLine(line);
  });
  return lines.join('\n');
}
