/** Pasted text, after it is read from the HTML and before it is written as Markdown. */

export interface Format {
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  code?: boolean;
  href?: string;
  /** It is a part of an address that the site will link by itself. */
  bareAddress?: boolean;
  position?: 'raised' | 'lowered';
}

/**
 * Word changes format anywhere, even inside a word, so each character carries its own. A character
 * here is one UTF-16 unit, which keeps a line's indexes the same as those of its text.
 */
export interface Character extends Format {
  value: string;
}

/** The words of one paragraph, heading or cell. A line break in it is "\n". */
export type Line = Character[];

export const BULLET = '•';

export interface ListItem {
  /** `BULLET`, or the label as it was shown, such as "2." or "(a)". */
  label: string;
  /** Starts at 1. */
  level: number;
  /** How far in its words start, in points. */
  indent: number;
  /** Word's name for the list that it is in. */
  list?: string;
  /** An empty paragraph comes before it. */
  isAfterGap?: boolean;
}

export interface Paragraph {
  type: 'paragraph';
  line: Line;
  isQuoted?: boolean;
  /** Set if this paragraph starts an item. */
  item?: ListItem;
  /** Set if it may carry on an item above it, which is the one with this indent. */
  indent?: number;
}

export interface Heading {
  type: 'heading';
  line: Line;
  level: number;
}

export interface Table {
  type: 'table';
  rows: Line[][];
  /** Its first row looked like column headings, and not like any other row. */
  hasHeadings: boolean;
}

export interface Code {
  type: 'code';
  text: string;
}

export type Block = Paragraph | Heading | Table | Code;

export function toLine(text: string, format: Format = {}): Line {
  return text.split('').map((value) => ({ ...format, value }));
}

export function textOf(line: Line): string {
  return line.map(({ value }) => value).join('');
}

export function joinLines(lines: Line[], separator: string): Line {
  return lines.flatMap((line, index) => (index > 0 ? [...toLine(separator), ...line] : line));
}

export function withLabel(label: string, line: Line): Line {
  return [...toLine(`${label} `), ...line];
}

/** As `String.replace`, with a global pattern. */
export function replaceInLine(line: Line, pattern: RegExp, replace: (found: Line) => Line): Line {
  const pieces: Line[] = [];
  let from = 0;
  for (const { 0: found, index } of textOf(line).matchAll(pattern)) {
    pieces.push(line.slice(from, index), replace(line.slice(index, index + found.length)));
    from = index + found.length;
  }
  return [...pieces, line.slice(from)].flat();
}

/** Splits a list wherever the key changes. */
export function groupNeighbours<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && keyOf(group[0]!) === keyOf(item)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}
