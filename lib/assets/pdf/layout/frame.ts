import type { Definition } from 'mdast';
import type { Tag, TextStyle } from '../marks';
import type { Jpeg } from '../pictures';

/** Where a block goes, and what it inherits. */
export interface Frame {
  x: number;
  width: number;
  style: TextStyle;
  align?: 'left' | 'center' | 'right' | null;
  parent: Tag;
  /** How many lists it is inside. */
  listDepth: number;
  shared: Shared;
}

/** What every block of one document has in common. */
export interface Shared {
  absoluteUrl(href: string): string;
  definitions: Map<string, Definition>;
  pictures: Map<string, Jpeg>;
  /** The Markdown depths of the headings that the current block is under. */
  headingDepths: number[];
}

export function inset(frame: Frame, left: number, right = 0): Frame {
  // However deeply lists and quotes are nested, there must be room left for words.
  const room = Math.max(0, frame.width - right - 120);
  const shift = Math.min(left, room);
  return { ...frame, x: frame.x + shift, width: frame.width - shift - right };
}

export function restyle(frame: Frame, style: Partial<TextStyle>): Frame {
  return { ...frame, style: { ...frame.style, ...style } };
}
