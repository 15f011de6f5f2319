/** Writes the blocks as Markdown. Each line is written first, and handed to the library as it is. */
import type { BlockContent, Heading as MdHeading, List, PhrasingContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown, type Join } from 'mdast-util-to-markdown';
import { escapeStart } from './escape';
import { BULLET, groupNeighbours, textOf, withLabel } from './model';
import type { Block, Heading, Line, Paragraph, Table } from './model';
import { isClause, nestLists, type Nested } from './nest-lists';
import type { Notes } from './notes';
import { writeLine } from './write-line';

/** Columns are lined up only if the rows would not wrap in the box. */
const WIDEST_PADDED_TABLE = 60;

function asWritten(markdown: string): PhrasingContent[] {
  return [{ type: 'text', value: markdown }];
}

function paragraphNode(line: Line): BlockContent {
  return { type: 'paragraph', children: asWritten(escapeStart(writeLine(line))) };
}

function headingNode({ line, level }: Heading): BlockContent {
  const words = line.map((character) => {
    const value = character.value === '\n' ? ' ' : character.value;
    return { ...character, value, bold: false, italic: false };
  });
  // Hashes at the end of a heading would be read as closing it.
  const markdown = writeLine(words).replace(/(?<=^| )#+$/, '\\$&');
  return { type: 'heading', depth: level as MdHeading['depth'], children: asWritten(markdown) };
}

function tableNode({ rows, hasHeadings }: Table, notes: Notes): BlockContent {
  if (!hasHeadings) notes.add('columnHeadings', textOf(rows[0]!.find((line) => line.length > 0)!));
  const children = rows.map((cells, index) => ({
    type: 'tableRow' as const,
    children: cells.map((line) => {
      // The site makes column headings bold by itself.
      const words = index > 0 ? line : line.map((character) => ({ ...character, bold: false }));
      const markdown = writeLine(words).replaceAll('|', '\\|');
      return { type: 'tableCell' as const, children: asWritten(markdown) };
    }),
  }));
  return { type: 'table', children };
}

/** The list that an item goes in. A number that does not follow on starts a new one. */
function listFor(label: string, nodes: BlockContent[]): List {
  const start = label === BULLET ? undefined : parseInt(label);
  const last = nodes.at(-1);
  if (last?.type === 'list') {
    const next = last.ordered ? last.start! + last.children.length : undefined;
    if (next === start) return last;
  }
  const list: List = { type: 'list', ordered: start !== undefined, start, children: [] };
  nodes.push(list);
  return list;
}

function addNested(paragraphs: Nested[], nodes: BlockContent[]): BlockContent[] {
  for (const { item, line, children } of paragraphs) {
    if (!item || isClause(item)) {
      nodes.push(paragraphNode(item ? withLabel(item.label, line) : line));
      addNested(children, nodes);
    } else {
      const inside = addNested(children, [paragraphNode(line)]);
      listFor(item.label, nodes).children.push({ type: 'listItem', children: inside });
    }
  }
  return nodes;
}

function groupNodes(group: Block[], notes: Notes): BlockContent[] {
  const first = group[0]!;
  if (first.type === 'heading') return [headingNode(first)];
  if (first.type === 'table') return [tableNode(first, notes)];
  if (first.type === 'code') return [{ type: 'code', value: first.text }];
  const nodes = addNested(nestLists(group as Paragraph[], notes), []);
  return first.isQuoted ? [{ type: 'blockquote', children: nodes }] : nodes;
}

function isWide(block: Block): boolean {
  if (block.type !== 'table') return false;
  return block.rows.some((cells) => textOf(cells.flat()).length > WIDEST_PADDED_TABLE);
}

/** A blank line follows only an item of several paragraphs. An inner list needs one unless it starts at 1. */
const joinTightly: Join = (left, right, parent) => {
  if (left.type === 'listItem') {
    return left.children.filter(({ type }) => type === 'paragraph').length > 1 ? 1 : 0;
  }
  const isInnerList = parent.type === 'listItem' && right.type === 'list';
  return isInnerList && left.type === 'paragraph' && (right.start ?? 1) === 1 ? 0 : 1;
};

export function writeBlocks(blocks: Block[], notes: Notes): string {
  // Paragraphs are written together, since they may make up a list or a quotation.
  const groups = groupNeighbours(blocks, (block) =>
    block.type === 'paragraph' ? Boolean(block.isQuoted) : block,
  );
  const children = groups.flatMap((group) => groupNodes(group, notes));
  return toMarkdown(
    { type: 'root', children },
    {
      bullet: '-',
      extensions: [gfmToMarkdown({ tablePipeAlign: !blocks.some(isWide) })],
      join: [joinTightly],
      handlers: { text: ({ value }) => value },
    },
  ).trim();
}
