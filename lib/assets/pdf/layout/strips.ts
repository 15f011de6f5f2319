/** Holds strips together, and deals them onto pages. */
import { box, PAGE, type Jpeg, type Placed, type Strip, type Tag, type TextStyle } from '../marks';

/** Something taller than a page starts here only if a fair part of it will show. */
const LEAST_WORTH_STARTING = 160;
/** The closing lines, and about five lines of the text before them. */
const SHORTEST_LAST_PAGE = 220;

export function space(height: number): Strip {
  return { height, marks: [] };
}

export function gap(height: number): Strip {
  return { ...space(height), gap: true };
}

export function heightOf(strips: Strip[]): number {
  return strips.reduce((sum, strip) => sum + strip.height, 0);
}

export function keepWithNext(strips: Strip[]): Strip[] {
  return strips.map((strip) => ({ ...strip, keepWithNext: true }));
}

export function keepTogether(strips: Strip[]): Strip[] {
  return [...keepWithNext(strips.slice(0, -1)), ...strips.slice(-1)];
}

/** Joins a list's items or a table's rows, so that the first or last is never alone on a page. */
export function joinItems(items: Strip[][]): Strip[] {
  return items.flatMap((strips, index) => {
    const held = items.length > 1 && (index === 0 || index === items.length - 2);
    return held ? [...strips.slice(0, -1), ...keepWithNext(strips.slice(-1))] : strips;
  });
}

/** Puts a colour behind the strips, which follows them onto any page. */
export function shade(strips: Strip[], x: number, width: number, colour: string): Strip[] {
  return strips.map((strip) => ({
    ...strip,
    marks: [box(x, 0, width, strip.height, colour), ...strip.marks],
  }));
}

/** Runs of strips that belong on one page. A gap goes with whatever follows it. */
function groupsOf(strips: Strip[], ending: Strip[]): Strip[][] {
  const groups: Strip[][] = [[]];
  for (const strip of strips) {
    groups.at(-1)!.push(strip);
    if (!strip.keepWithNext && !strip.gap && !ending.includes(strip)) groups.push([]);
  }
  return groups.filter((group) => group.length > 0);
}

/** Each page's marks, in the order to draw them. */
export function paginate(strips: Strip[]): Placed[][] {
  const pages: Placed[][] = [[]];
  let y = PAGE.firstTop;
  const place = (strip: Strip, repeat = false): void => {
    // A copy is in no tag, so a repeated header is read out only once.
    const marks = repeat ? strip.marks.map((mark) => ({ ...mark })) : strip.marks;
    pages.at(-1)!.push(...marks.map((mark) => ({ mark, top: y + mark.y })));
    y += strip.height;
  };

  const ending = strips.slice(-1);
  while (heightOf(ending) < SHORTEST_LAST_PAGE && ending.length < strips.length) {
    ending.unshift(strips.at(-1 - ending.length)!);
  }

  for (const group of groupsOf(strips, ending)) {
    const height = heightOf(group);
    const fitsAPage = height + heightOf(group[0]!.header ?? []) <= PAGE.foot - PAGE.top;
    let turn = y + (fitsAPage ? height : LEAST_WORTH_STARTING) > PAGE.foot;
    for (const strip of group) {
      turn ||= y + heightOf(strip === ending[0] ? ending : [strip]) > PAGE.foot;
      if (turn && strip.gap) continue;
      if (turn) {
        pages.push([]);
        y = PAGE.top;
        strip.header?.forEach((line) => place(line, true));
        turn = false;
      }
      place(strip);
    }
  }
  return pages;
}

/** Where a block goes, and what it inherits. */
export interface Frame {
  x: number;
  width: number;
  style: TextStyle;
  align?: 'left' | 'center' | 'right' | null;
  parent: Tag;
  /** How many lists it is inside. */
  listDepth: number;
  absoluteUrl(href: string): string;
  pictures: Map<string, Jpeg>;
}

export function inset(frame: Frame, left: number): Frame {
  // However deeply lists and quotes are nested, there must be room left for words.
  const shift = Math.min(left, Math.max(0, frame.width - 120));
  return { ...frame, x: frame.x + shift, width: frame.width - shift };
}

export function restyle(frame: Frame, style: Partial<TextStyle>): Frame {
  return { ...frame, style: { ...frame.style, ...style } };
}
