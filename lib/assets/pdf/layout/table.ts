import type { Table } from 'mdast';
import { addTag, type Strip, type Tag } from '../marks';
import { columnWidths } from './columns';
import { restyle, type Frame } from './frame';
import { layoutLines, lineHeight } from './lines';
import { inlinePieces, type Piece } from './pieces';
import { box, heightOf, joinItems, keepTogether, keepWithNext, shade, space } from './strips';
import { widthRange } from './wrap';

declare module 'mdast' {
  interface TableData {
    /** Each column's fraction of the width, so that several tables line up. */
    shares?: number[];
    /** Whether the first cell of each row names that row. */
    rowHeaders?: boolean;
  }
}

/** A taller header would crowd the rows out of every page. */
const TALLEST_REPEATED_HEADER = 200;
/** Room to write in, for a column that is left blank. */
const BLANK_COLUMN = 110;

interface Grid {
  node: Table;
  frame: Frame;
  widths: number[];
  padding: number;
}

function widthsFor(rows: Piece[][][], room: number, padding: number): number[] {
  const needs = rows[0]!.map((_, column) => {
    const cells = rows.map((row) => widthRange(row[column]!));
    const blank = cells.slice(1).every(({ most }) => most === 0) ? BLANK_COLUMN : 0;
    return {
      least: Math.max(...cells.map(({ least }) => least)) + 2 * padding + 1,
      most: Math.max(blank, ...cells.map(({ most }) => most)) + 2 * padding + 1,
    };
  });
  return columnWidths(needs, room);
}

/** A row is cut into its lines, so that one taller than a page can run on to the next. */
function layoutRow(cells: Piece[][], grid: Grid, section: Tag): Strip[] {
  const { node, frame, widths, padding } = grid;
  const row = addTag(section, 'TR');
  let left = frame.x;
  const columns = cells.map((pieces, column) => {
    const namesRow = column === 0 && node.data?.rowHeaders;
    const Scope = section.type === 'THead' ? 'Column' : namesRow && 'Row';
    const parent = Scope
      ? addTag(row, 'TH', { attributes: { O: 'Table', Scope } })
      : addTag(row, 'TD');
    const [x, width] = [left + padding, widths[column]! - 2 * padding];
    left += widths[column]!;
    return layoutLines(pieces, { ...frame, x, width, parent, align: node.align?.[column] });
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
  return keepTogether([space(4.5), ...lines, rule]);
}

export function layoutTable(node: Table, outer: Frame): Strip[] {
  const count = Math.max(...node.children.map((row) => row.children.length));
  const frame = restyle(outer, { size: count > 6 ? 9 : 11 });
  const headerFrame = restyle(frame, { weight: 700, colour: 'surface' });
  const rows = node.children.map((row, index) =>
    Array.from({ length: count }, (_, column) =>
      inlinePieces(row.children[column]?.children ?? [], index === 0 ? headerFrame : frame),
    ),
  );
  const padding = Math.min(8, frame.width / count / 10);
  const widths =
    node.data?.shares?.map((share) => share * frame.width) ?? widthsFor(rows, frame.width, padding);
  const grid = { node, frame, widths, padding };
  const table = addTag(frame.parent, 'Table');

  // Markdown demands a header row, so an editor who wants none leaves it empty.
  const [names = [], ...records] = rows;
  const named = names.some((cell) => cell.length > 0);
  const top = named ? layoutRow(names, grid, addTag(table, 'THead')) : [];
  const header = shade(top, frame.x, frame.width, 'band');
  if (records.length === 0) return header;

  const body = addTag(table, 'TBody');
  const repeated = heightOf(header) <= TALLEST_REPEATED_HEADER ? header : [];
  const striped = records.map((cells, index) => {
    const row = layoutRow(cells, grid, body);
    return index % 2 === 0 ? row : shade(row, frame.x, frame.width, 'ground');
  });
  const strips = joinItems(striped).map((strip) => ({ ...strip, header: repeated }));
  return [...keepWithNext(header), ...strips];
}
