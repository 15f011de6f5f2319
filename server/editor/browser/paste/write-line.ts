/** Writes one line of formatted text as Markdown that staff can read. */
import type { Link, PhrasingContent, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { withBareAddresses } from './bare-addresses';
import { escapeText } from './escape';
import { groupNeighbours, joinLines, replaceInLine, textOf, type Line } from './model';

/** Where two cover the same words, the earlier one goes outside. */
const MARKS = ['href', 'struck', 'bold', 'italic', 'code', 'bareAddress'] as const;
type Mark = (typeof MARKS)[number];

const PARENTS = { struck: 'delete', bold: 'strong', italic: 'emphasis' } as const;
/** The character that each kind of node starts or ends with, for escaping. `html` is an address. */
const EDGES: Record<string, string> = {
  link: '[',
  break: '<',
  delete: '~',
  inlineCode: '`',
  html: 'a',
};

const isSpace = (character = ' '): boolean => /\s/.test(character);
const isPunctuation = (character = ' '): boolean => /[\p{P}\p{S}]/u.test(character);
const isLetter = (character = ' '): boolean => !isSpace(character) && !isPunctuation(character);

/**
 * Where a mark that starts at `from` ends, which is `from` if it cannot start there. Markdown
 * ignores a mark with a space just inside it, or with punctuation inside it and a letter outside.
 */
function endOfMark(line: Line, from: number, mark: Mark): number {
  const at = (index: number): string | undefined => line[index]?.value;
  const wanted = line[from]![mark];
  const isEmphasis = mark === 'bold' || mark === 'italic';
  if (!wanted || isSpace(at(from))) return from;
  if (isEmphasis && isPunctuation(at(from)) && isLetter(at(from - 1))) return from;

  // Code and addresses are written just as they are, so no other mark can go inside them.
  const carriesOn = (index: number): boolean =>
    mark === 'code' || mark === 'bareAddress'
      ? at(index) !== '\n' && MARKS.every((each) => line[index]![each] === line[from]![each])
      : isSpace(at(index)) || line[index]![mark] === wanted;
  const cannotEnd = (index: number): boolean =>
    isSpace(at(index - 1)) || (isEmphasis && isPunctuation(at(index - 1)) && isLetter(at(index)));
  let to = from;
  while (to < line.length && carriesOn(to)) to += 1;
  while (to > from && cannotEnd(to)) to -= 1;
  return to;
}

function markedNode(words: Line, mark: Mark, outer: Mark[]): PhrasingContent {
  if (mark === 'code') return { type: 'inlineCode', value: textOf(words) };
  if (mark === 'bareAddress') return { type: 'html', value: textOf(words) };
  const children = toNodes(words, [...outer, mark]);
  if (mark === 'href') return { type: 'link', url: words[0]!.href!, children };
  return { type: PARENTS[mark], children };
}

function withEscapes(nodes: PhrasingContent[], outer: Mark[]): PhrasingContent[] {
  const isMarked = outer.length > 0;
  const edgeOf = (node?: PhrasingContent): string => {
    if (node) return EDGES[node.type] ?? '*';
    if (outer.at(-1) === 'struck') return '~';
    return isMarked ? '*' : '';
  };
  return nodes.map((node, index) => {
    if (node.type !== 'text') return node;
    const [before, after] = [edgeOf(nodes[index - 1]), edgeOf(nodes[index + 1])];
    const around = { before, after, isMarked, isInLink: outer.includes('href') };
    return { ...node, value: escapeText(node.value, around) };
  });
}

/** The mark that reaches furthest goes outside, so that the fewest marks are needed. */
function toNodes(line: Line, outer: Mark[]): PhrasingContent[] {
  const marks = MARKS.filter((mark) => !outer.includes(mark));
  const nodes: PhrasingContent[] = [];
  for (let from = 0; from < line.length;) {
    const ends = marks.map((mark) => endOfMark(line, from, mark));
    const to = Math.max(...ends);
    const { value } = line[from]!;
    const last = nodes.at(-1);
    if (to > from) nodes.push(markedNode(line.slice(from, to), marks[ends.indexOf(to)]!, outer));
    else if (value === '\n') nodes.push({ type: 'break' });
    else if (last?.type === 'text') last.value += value;
    else nodes.push({ type: 'text', value });
    from = Math.max(to, from + 1);
  }
  return withEscapes(nodes, outer);
}

function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}

const OPTIONS: Options = {
  extensions: [gfmToMarkdown()],
  handlers: {
    text: ({ value }: Text) => value,
    break: () => '<br>',
    link(node: Link, _parent, state, info) {
      const address = node.url.replace(/[\0- ()<>\\|`"]|&(?=#?\w+;)/g, percentEncode);
      const words = state.containerPhrasing(node, { ...info, before: '[', after: ']' });
      return `[${words}](${address})`;
    },
  },
};

function write(line: Line, emphasis: '_' | '*'): string {
  const children = toNodes(withBareAddresses(line), []);
  return toMarkdown({ type: 'paragraph', children }, { ...OPTIONS, emphasis }).trim();
}

/** Bold and italics can go from inside a word. Crossing out must stay, so it is set apart. */
function withSimplerWords(line: Line): Line {
  return replaceInLine(line, /\S+/g, (word) => {
    const bold = word.every((character) => character.bold);
    const italic = word.every((character) => character.italic);
    const even = word.map((character) => ({ ...character, bold, italic }));
    return joinLines(
      groupNeighbours(even, ({ struck }) => Boolean(struck)),
      ' ',
    );
  });
}

/** Where a mark cannot sit inside a word, the library writes a letter as a code such as "&#x66;". */
function isReadable(markdown: string): boolean {
  return !/(?<!\\)(\\\\)*&#x/.test(markdown);
}

export function writeLine(line: Line): string {
  const usual = write(line, '_');
  if (isReadable(usual)) return usual;
  const withStars = write(line, '*');
  return isReadable(withStars) ? withStars : write(withSimplerWords(line), '_');
}
