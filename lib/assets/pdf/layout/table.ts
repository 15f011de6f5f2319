import type { PhrasingContent, Table, TableRow } from 'mdast';
import { addTag, box, type Strip, type Tag } from '../marks';
import { layoutLines, lineHeight } from './lines';
import { inlinePieces, type Piece } from './pieces';
import {
  heightOf,
  joinItems,
  keepTogether,
  keepWithNext,
  restyle,
  shade,
  space,
  type Frame,
} from './strips';
import { widthRange } from './wrap';

declare module 'mdast' {
  interface TableData {
    /** Each column's fraction of the width, so that several tables line up. */
    shares?: number[];
    /** Whether the first cell of each row names that row. */
    rowHeaders?: boolean;
  }

  interface TableCellData {
    /** Sentences too long for the column. They go under the row, and are read out with the cell. */
    note?: PhrasingContent[];
  }
}

/** A taller header would crowd the rows out of every page. */
const TALLEST_REPEATED_HEADER = 200;
/** Room to write in, for a column that is left blank. */
const BLANK_COLUMN = 110;
/** A table of many columns takes the largest type in which no word is split. */
const SIZES = [11, 10, 9, 8];

const NOTE_STYLE = { size: 10, colour: 'ink-soft' };

interface Grid {
  node: Table;
  frame: Frame;
  widths: number[];
  padding: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The widest that any column can be, if narrower ones get all they ask for. */
function ceiling(wanted: number[], room: number): number {
  const ascending = wanted.toSorted((a, b) => a - b);
  for (const [index, width] of ascending.entries()) {
    const share = (room - sum(ascending.slice(0, index))) / (wanted.length - index);
    if (width > share) return share;
  }
  return Infinity;
}

/** For each column, the width of its longest word, and of its longest line when not wrapped. */
function needsOf(rows: Piece[][][], padding: number): Record<'least' | 'most', number[]> {
  const columns = rows[0]!.map((_, column) => rows.map((row) => widthRange(row[column]!)));
  const padded = (widths: number[]): number => Math.max(...widths) + 2 * padding + 1;
  return {
    least: columns.map((cells) => padded(cells.map(({ least }) => least))),
    most: columns.map((cells) => {
      const lines = cells.map(({ most }) => most);
      return padded([...lines, sum(lines.slice(1)) === 0 ? BLANK_COLUMN : 0]);
    }),
  };
}

/** Fills the room much as a browser would: whole words first, then the fewest wrapped lines. */
function columnWidths({ least, most }: ReturnType<typeof needsOf>, room: number): number[] {
  if (sum(most) <= room) return most.map((width) => (width * room) / sum(most));
  const spare = room - sum(least);
  if (spare < 0) return least.map((width) => Math.min(width, ceiling(least, room)));
  // The square root stops one wordy column from squeezing its neighbours to a word a line.
  const appetites = least.map((width, index) => Math.sqrt(Math.max(0, most[index]! - width)));
  return least.map((width, index) => width + (spare * appetites[index]!) / sum(appetites));
}

function layoutNote(note: PhrasingContent[], { frame, padding }: Grid, cell: Tag): Strip[] {
  const across = {
    ...restyle(frame, NOTE_STYLE),
    x: frame.x + padding,
    width: frame.width - 2 * padding,
    parent: addTag(cell, 'P'),
  };
  return layoutLines(inlinePieces(note, across), across);
}

/** A row is cut into its lines, so that one taller than a page can run on to the next. */
function layoutRow(cells: Piece[][], source: TableRow, grid: Grid, section: Tag): Strip[] {
  const { node, frame, widths, padding } = grid;
  const row = addTag(section, 'TR');
  const notes: Strip[] = [];
  let left = frame.x;
  const columns = cells.map((pieces, column) => {
    const namesRow = column === 0 && node.data?.rowHeaders;
    const Scope = section.type === 'THead' ? 'Column' : namesRow && 'Row';
    const parent = Scope
      ? addTag(row, 'TH', { attributes: { O: 'Table', Scope } })
      : addTag(row, 'TD');
    const x = left + padding;
    const width = widths[column]! - 2 * padding;
    left += widths[column]!;
    const lines = layoutLines(pieces, { ...frame, x, width, parent, align: node.align?.[column] });
    const note = source.children[column]?.data?.note;
    if (note) notes.push(...layoutNote(note, grid, parent));
    return lines;
  });
  const count = Math.max(1, ...columns.map((lines) => lines.length));
  const lines = Array.from({ length: count }, (_, index): Strip => {
    const across = columns.flatMap((column) => column[index] ?? []);
    return {
      height: Math.max(lineHeight(frame.style.size), ...across.map(({ height }) => height)),
      marks: across.flatMap(({ marks }) => marks),
    };
  });
  const rule = { height: 5, marks: [box(frame.x, 4.3, frame.width, 0.7, 'line')] };
  return keepTogether([space(4.5), ...lines, ...notes, rule]);
}

export function layoutTable(node: Table, outer: Frame, sizes = SIZES): Strip[] {
  const count = Math.max(...node.children.map((row) => row.children.length));
  const frame = restyle(outer, { size: sizes[0]! });
  const headerFrame = restyle(frame, { weight: 700, colour: 'surface' });
  const rows = node.children.map((row, index) =>
    Array.from({ length: count }, (_, column) =>
      inlinePieces(row.children[column]?.children ?? [], index === 0 ? headerFrame : frame),
    ),
  );
  const padding = Math.min(8, frame.width / count / 10);
  const needs = needsOf(rows, padding);
  if (sum(needs.least) > frame.width && count > 4 && sizes[1])
    return layoutTable(node, outer, sizes.slice(1));
  const widths =
    node.data?.shares?.map((share) => share * frame.width) ?? columnWidths(needs, frame.width);
  const grid = { node, frame, widths, padding };
  const table = addTag(frame.parent, 'Table');

  // Markdown demands a header row, so an editor who wants none leaves it empty.
  const [names = [], ...records] = rows;
  const named = names.some((cell) => cell.length > 0);
  const top = named ? layoutRow(names, node.children[0]!, grid, addTag(table, 'THead')) : [];
  const header = shade(top, frame.x, frame.width, 'band');
  if (records.length === 0) return header;

  const body = addTag(table, 'TBody');
  const repeated = heightOf(header) <= TALLEST_REPEATED_HEADER ? header : [];
  const striped = records.map((cells, index) => {
    const row = layoutRow(cells, node.children[index + 1]!, grid, body);
    return index % 2 === 0 ? row : shade(row, frame.x, frame.width, 'ground');
  });
  const strips = joinItems(striped).map((strip) => ({ ...strip, header: repeated }));
  return [...keepWithNext(header), ...strips];
}
