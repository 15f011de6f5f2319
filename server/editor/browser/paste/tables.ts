/** A page's table is a plain grid, with headings in its first row and one line in each cell. */
import { BULLET, joinLines, textOf, toLine, withLabel, type Block, type Line } from './model';
import type { Notes } from './notes';
import { styleOf } from './parse-html';

interface Cell {
  element: HTMLTableCellElement;
  blocks: Block[];
}

/** One place in the grid. A merged cell fills several, and its words go in the first. */
interface Slot {
  cell: Cell;
  isFirst: boolean;
}

type Row = (Slot | undefined)[];

const NO_COLOUR = /^(|none|transparent|initial|white|#fff|#ffffff|rgb\(255, 255, 255\))$/;

function cellsOf(table: HTMLTableElement): HTMLTableCellElement[] {
  return [...table.rows].flatMap((row) => [...row.cells]);
}

function looksLikeData(table: HTMLTableElement): boolean {
  const isRuled = (cell: Element): boolean =>
    /solid/.test(['border', 'border-left', 'border-style'].map((s) => styleOf(cell, s)).join());
  return (
    Number(table.getAttribute('border')) > 0 ||
    cellsOf(table).some((cell) => cell.localName === 'th' || isRuled(cell))
  );
}

/** E-mails use tables to place things on the screen. Such a table's cells are read in turn. */
export function isLayoutTable(table: HTMLTableElement): boolean {
  if (table.matches('[role="presentation"], [role="none"]')) return true;
  if ([...table.rows].every((row) => row.cells.length < 2)) return true;
  if (looksLikeData(table)) return false;
  return table.rows.length < 2 || table.querySelector('table, h1, h2, h3, h4, h5, h6') !== null;
}

function toGrid(table: HTMLTableElement, readCell: (cell: Element) => Block[]): Row[] {
  const rows = [...table.rows];
  const grid: Row[] = rows.map(() => []);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const element of row.cells) {
      while (grid[top]![left]) left += 1;
      const cell = { element, blocks: readCell(element) };
      // A span of 0 means every row, and no span reaches from the table's head into its body.
      const bottom = Math.min(rows.length, top + (element.rowSpan || rows.length));
      for (let y = top; y < bottom && rows[y]!.parentNode === row.parentNode; y += 1) {
        for (let x = left; x < left + element.colSpan; x += 1) {
          grid[y]![x] ??= { cell, isFirst: y === top && x === left };
        }
      }
    }
  }
  return grid;
}

function blocksIn(slot: Slot | undefined): Block[] {
  return slot?.isFirst ? slot.cell.blocks : [];
}

function hasWords(slot: Slot | undefined): boolean {
  return blocksIn(slot).length > 0;
}

function withoutEmptyRowsAndColumns(grid: Row[]): Row[] {
  const rows = grid.filter((row) => row.some(hasWords));
  const width = Math.max(0, ...rows.map((row) => row.length));
  const columns = [...Array(width).keys()].filter((x) => rows.some((row) => hasWords(row[x])));
  return rows.map((row) => columns.map((x) => row[x]));
}

function blockAsLine(block: Block, notes: Notes): Line {
  if (block.type === 'code') return toLine(block.text.replace(/\s+/g, ' ').trim(), { code: true });
  if (block.type === 'table') {
    const filled = block.rows.map((row) => row.filter((cell) => cell.length > 0));
    const lines = filled.map((row) => joinLines(row, ' – '));
    notes.add('innerTable', textOf(lines[0]!));
    return joinLines(lines, '\n');
  }
  if (block.type === 'heading' || !block.item) return block.line;
  const { label, level } = block.item;
  return withLabel(label === BULLET && level > 1 ? '–' : label, block.line);
}

function slotAsLine(slot: Slot | undefined, notes: Notes): Line {
  const asLine = (blocks: Block[]): Line =>
    joinLines(
      blocks.map((block) => blockAsLine(block, notes)),
      '\n',
    );
  if (slot && !slot.isFirst && slot.cell.blocks.length > 0) {
    notes.add('mergedCells', textOf(asLine(slot.cell.blocks)));
  }
  return asLine(blocksIn(slot));
}

function looksLikeHeading({ element, blocks }: Cell): boolean {
  const isShaded = [element, element.parentElement!].some((each) => {
    const colour = styleOf(each, 'background-color') || styleOf(each, 'background');
    return !NO_COLOUR.test(colour || (each.getAttribute('bgcolor') ?? '').toLowerCase());
  });
  const standsOut = (block: Block): boolean =>
    block.type === 'heading' ||
    (block.type === 'paragraph' && block.line.every(({ bold, value }) => bold || !value.trim()));
  return element.matches('th, thead > tr > td') || isShaded || blocks.every(standsOut);
}

export function readTable(
  table: HTMLTableElement,
  readCell: (cell: Element) => Block[],
  notes: Notes,
): Block[] {
  const above = [...table.children].filter((child) => child.matches('caption')).flatMap(readCell);
  const grid = withoutEmptyRowsAndColumns(toGrid(table, readCell));
  // A first row that is one cell from side to side is a title. So is each row of a single column.
  while (grid[0]?.every((slot) => slot?.cell === grid[0]![0]?.cell)) {
    above.push(...blocksIn(grid.shift()![0]));
  }
  if (!grid[0]) return above;

  const rows = grid.map((row) => row.map((slot) => slotAsLine(slot, notes)));
  const hasHeadings = grid[0].every((slot) => !slot || looksLikeHeading(slot.cell));
  return [...above, { type: 'table', rows, hasHeadings }];
}
