/** Rewrites what Word and phones produce as the Markdown that was meant, line for line. */

/** Word's bullets, as they arrive when pasted. U+F0B7 and U+F0A7 are from its symbol fonts. */
const BULLET = /^(\s*)(?:[•●·▪■‣⁃\uF0B7\uF0A7]\s*|[–—]\s+)/;
const INNER_BULLET = /^\s*(?:[◦○]\s*|o\t)/;
const HEADING_WITH_NO_SPACE = /^(#{2,6})(?=[^\s#])/;
/** A link's address, which may hold one pair of brackets, as in "photo (1).jpg". */
const ADDRESS = /\]\(((?:[^()<>]|\([^()]*\)){1,500})\)/g;
const CODE_FENCE = /^\s*(```|~~~)/;

/** The words after an address. Round brackets may be part of a title or a file's name instead. */
const LINK_TITLE = /\s+(?:["“]([^"“”]*)["”]|['‘](.*)['’]|(?<=^https?:\S+\s+)\((.*)\))$/;
const LIST_MARKER = /^\s*(?:[-*+]|(\d{1,9})[.)])(?:[ \t]+|$)/;

function wrapAddress(whole: string, inside: string): string {
  const title = LINK_TITLE.exec(inside.trim())?.slice(1).join('');
  const address = inside.trim().replace(LINK_TITLE, '');
  if (!/[\s\\]/.test(address) && title === undefined) return whole;
  const after = title ? ` "${title.replaceAll('"', '\\"')}"` : '';
  return `](<${address.replace(/\\(?!\p{P})/gu, '/')}>${after})`;
}

function columns(text: string): number {
  return [...text].reduce((at, each) => (each === '\t' ? at + 4 - (at % 4) : at + 1), 0);
}

/** Markdown nests a step only if it is indented as far as its parent's words. Two spaces will do. */
function nester(): (line: string) => string {
  let open: { indent: number; shift: number; words: number }[] = [];
  return (line) => {
    const indent = columns(/^\s*/.exec(line)![0]);
    const [marker, number] = LIST_MARKER.exec(line) ?? [];
    if (line.trim() === '') return line;
    const parents = open.filter((item) => indent >= item.indent + 2);
    const parent = parents.at(-1);
    let shift = parent?.shift ?? 0;
    if (marker) {
      // A list inside a step starts at 1. Any other number carries on the list that it is in.
      const nests = parent && (parents.length < open.length || Number(number ?? 1) === 1);
      if (nests) shift = Math.max(shift, parent.words - indent);
      else parents.pop();
      open = [...parents, { indent, shift, words: columns(marker) + shift }];
    } else if (!parent) open = [];
    return shift > 0 ? ' '.repeat(indent + shift) + line.trimStart() : line;
  };
}

function withMarkdownMarks(line: string): string {
  const marked = line
    .replace(/^\s+/, (indent) => indent.replace(/[^\t]/g, ' '))
    .replace(BULLET, '$1- ')
    .replace(INNER_BULLET, '    - ')
    .replace(HEADING_WITH_NO_SPACE, '$1 ');
  // Every second part is code, which is shown as typed.
  const parts = marked.split(/(`[^`]*`)/);
  return parts.map((part, at) => (at % 2 ? part : part.replace(ADDRESS, wrapAddress))).join('');
}

export function fromPastedText(markdown: string): string {
  const nested = nester();
  let inCode = false;
  const lines = markdown.split('\n').map((line) => {
    if (CODE_FENCE.test(line)) inCode = !inCode;
    return inCode ? line : nested(withMarkdownMarks(line));
  });
  return lines.join('\n');
}
