import type { BoxMark, Strip } from '../marks';

export function space(height: number): Strip {
  return { height, marks: [] };
}

export function gap(height: number): Strip {
  return { ...space(height), gap: true };
}

export function box(x: number, y: number, width: number, height: number, colour: string): BoxMark {
  return { kind: 'box', x, y, width, height, colour };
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
