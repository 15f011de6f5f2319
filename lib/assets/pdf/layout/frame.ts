import type { Jpeg, Tag, TextStyle } from '../marks';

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
