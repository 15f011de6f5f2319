/** Flattens inline Markdown into words, each knowing its style and its tag. */
import type { PhrasingContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { drawable } from '@/lib/assets/fonts';
import type { Tag, TextStyle } from '../marks';
import type { Jpeg } from '../pictures';
import type { Frame } from './frame';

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

function words(value: string, look: Look): Piece[] {
  const spaced = drawable(value).replace(/ +/g, ' ');
  // A phone number split over two lines is easily misread.
  const text = look.link?.url?.startsWith('tel:') ? spaced.replaceAll(' ', '\u00a0') : spaced;
  return text.split(/(?<= )/).flatMap((word) => (word ? { kind: 'text', text: word, look } : []));
}

function piecesOf(node: PhrasingContent, look: Look, frame: Frame): Piece[] {
  const { absoluteUrl, definitions, pictures } = frame.shared;
  const inside = (style: Partial<TextStyle>, more?: Partial<Look>): Piece[] => {
    const inner = { ...look, ...more, style: { ...look.style, ...style } };
    return 'children' in node ? inlinePieces(node.children, frame, inner) : [];
  };
  const target = 'url' in node ? node : 'identifier' in node && definitions.get(node.identifier);
  const url = target ? target.url : '';

  switch (node.type) {
    case 'strong':
      return inside({ weight: look.style.weight === 800 ? 800 : 700 });
    case 'emphasis':
      return inside({ italic: true });
    case 'delete':
      return inside({}, { struck: true });
    case 'link':
    case 'linkReference': {
      const label = drawable(toString(node));
      const link: Tag = { kind: 'tag', type: 'Link', children: [], label, url: absoluteUrl(url) };
      // Teal would vanish on the dark ground of a table's header.
      return inside(look.style.colour === 'surface' ? {} : { colour: 'link' }, { link });
    }
    case 'image':
    case 'imageReference':
      return [{ kind: 'picture', picture: pictures.get(url)!, alt: node.alt ?? '', look }];
    case 'break':
      return [{ kind: 'break' }];
    case 'footnoteReference':
      return words(`[${node.label ?? node.identifier}]`, look);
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
