/** Flattens inline Markdown into words, each knowing its style and its tag. */
import type { Link, PhrasingContent, Text } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { drawable } from '@/lib/assets/fonts';
import type { Jpeg, Tag, TextStyle } from '../marks';
import type { Frame } from './strips';

export interface Look {
  style: TextStyle;
  link?: Tag;
  struck?: boolean;
  code?: boolean;
}

/** A word with the space after it, or as much of a word as has one look. */
export interface TextPiece {
  kind: 'text';
  text: string;
  look: Look;
}

export interface PicturePiece {
  kind: 'picture';
  picture: Jpeg;
  alt: string;
  look: Look;
}

export type Piece = TextPiece | PicturePiece | { kind: 'break' };

export function text(value: string): Text {
  return { type: 'text', value };
}

export function link(url: string, label: string): Link {
  return { type: 'link', url, children: [text(label)] };
}

function words(value: string, look: Look): Piece[] {
  const spaced = drawable(value).replace(/ +/g, ' ');
  // A phone number split over two lines is easily misread.
  const held = look.link?.url?.startsWith('tel:') ? spaced.replaceAll(' ', '\u00a0') : spaced;
  return held.split(/(?<= )/).flatMap((word) => (word ? { kind: 'text', text: word, look } : []));
}

function piecesOf(node: PhrasingContent, look: Look, frame: Frame): Piece[] {
  const inside = (style: Partial<TextStyle>, more?: Partial<Look>): Piece[] => {
    const inner = { ...look, ...more, style: { ...look.style, ...style } };
    return 'children' in node ? inlinePieces(node.children, frame, inner) : [];
  };

  switch (node.type) {
    case 'strong':
      return inside({ weight: look.style.weight === 800 ? 800 : 700 });
    case 'emphasis':
      return inside({ italic: true });
    case 'delete':
      return inside({}, { struck: true });
    case 'link': {
      const label = drawable(toString(node));
      const url = frame.absoluteUrl(node.url);
      const link: Tag = { kind: 'tag', type: 'Link', children: [], label, url };
      // Teal would vanish on the dark ground of a table's header.
      return inside(look.style.colour === 'surface' ? {} : { colour: 'link' }, { link });
    }
    case 'image':
      return [
        { kind: 'picture', picture: frame.pictures.get(node.url)!, alt: node.alt ?? '', look },
      ];
    case 'break':
      return [{ kind: 'break' }];
    case 'inlineCode':
      return words(node.value, { ...look, code: true });
    default:
      return words(toString(node), look);
  }
}

export function inlinePieces(
  nodes: PhrasingContent[],
  frame: Frame,
  look: Look = { style: frame.style },
): Piece[] {
  return nodes.flatMap((node) => piecesOf(node, look, frame));
}
