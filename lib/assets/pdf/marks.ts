/**
 * A document is laid out as strips, the strips are dealt onto pages, and only then is it drawn.
 * Sizes are in points, measured from the top left.
 */
import type { Root } from 'mdast';
import type { Site } from '@/lib/model/content';
import type { Face } from '../fonts';

/** All that the renderer needs to know. */
export interface PdfText {
  title: string;
  summary: string;
  /** The same words as a web page. */
  href: string;
  site: Pick<
    Site,
    'name' | 'url' | 'charity_number' | 'phone' | 'phone_href' | 'email' | 'address'
  >;
  /** Shown in a box under the title. */
  notice?: string;
  draft?: boolean;
  tree: Root;
}

export interface TextStyle extends Face {
  size: number;
  /** The name of a design token. */
  colour: string;
}

export interface Area {
  x: number;
  /** From the top of its strip. */
  y: number;
  width: number;
  height: number;
}

export interface TextMark extends Area {
  kind: 'text';
  text: string;
  style: TextStyle;
}

export type Mark =
  TextMark | (Area & ({ kind: 'box'; colour: string } | { kind: 'picture'; jpeg: Buffer }));

export interface Jpeg {
  bytes: Buffer;
  /** Its natural size on paper, whatever the quality. */
  width: number;
  height: number;
}

/** A node of the structure that a screen reader follows. A mark in no tag is decoration. */
export interface Tag {
  kind: 'tag';
  type: string;
  children: (Tag | Mark)[];
  /** A figure's description, a link's words, or a heading's bookmark. */
  label?: string;
  url?: string;
  attributes?: Record<string, string>;
}

/** A slice across the page that is never split, such as one line of text. */
export interface Strip {
  height: number;
  marks: Mark[];
  keepWithNext?: boolean;
  /** Space between blocks, which is left out at the top of a page. */
  gap?: boolean;
  /** A table's header, drawn again if this strip starts a page. */
  header?: Strip[];
}

/** A mark, and how far down its page its top is. */
export interface Placed {
  mark: Mark;
  top: number;
}

export type Sheet = Record<'head' | 'body' | 'foot', Placed[]>;

export const PAGE = { width: 595.28, height: 841.89, side: 56, top: 74, firstTop: 96, foot: 778 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.side;

export function addTag(parent: Tag, type: string, details: Partial<Tag> = {}): Tag {
  const tag: Tag = { kind: 'tag', type, children: [], ...details };
  parent.children.push(tag);
  return tag;
}

export function box(x: number, y: number, width: number, height: number, colour: string): Mark {
  return { kind: 'box', x, y, width, height, colour };
}
