/** Marks rendered text with its direction and language, and names that must not be translated. */
import type { Element, ElementContent, Properties } from 'hast';
import {
  directionOf,
  ENGLISH,
  hasRightToLeft,
  LATIN_RUN,
  NAME,
  splitBy,
  type Direction,
} from '@/lib/model/writing';
import { MENUS, hrefFor } from '@/lib/routes/addresses';

/** How a page that is not in English is written. */
export interface Foreign {
  dir: Direction;
  /** Finds the words in it that are English. It must be one group. */
  english: RegExp;
}

const BLOCK = /^(p|h\d|[uo]l|li|blockquote|table|t[hd])$/;

function textOf(node: ElementContent): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value : '';
  return node.children.map(textOf).join(node.tagName === 'tr' ? ' ' : '');
}

function isolated(value: string, properties: Properties): Element {
  return { type: 'element', tagName: 'bdi', properties, children: [{ type: 'text', value }] };
}

function markText(text: string, dir: Direction, foreign?: Foreign): ElementContent[] {
  const pattern = dir === 'rtl' ? LATIN_RUN : (foreign?.english ?? NAME);
  return splitBy(pattern, text).map(([value, matched]) =>
    matched
      ? isolated(value, {
          dir: dir === 'rtl' ? 'ltr' : undefined,
          lang: foreign && /\p{L}/u.test(value) ? ENGLISH : undefined,
          translate: NAME.test(value) ? 'no' : undefined,
        })
      : { type: 'text', value },
  );
}

/** One word of its own keeps a block in a right-to-left page's direction, as before an address. */
function directionOfBlock(text: string, around: Direction, foreign?: Foreign): Direction {
  return foreign?.dir === 'rtl' && hasRightToLeft(text) ? 'rtl' : (directionOf(text) ?? around);
}

function isCourseName(link: Element): boolean {
  return MENUS.some((menu) => link.properties.href === hrefFor(menu, textOf(link)));
}

export function markDirections(
  nodes: ElementContent[],
  foreign?: Foreign,
  around: Direction = foreign?.dir ?? 'ltr',
): ElementContent[] {
  return nodes.flatMap((node): ElementContent[] => {
    if (node.type !== 'element')
      return node.type === 'text' ? markText(node.value, around, foreign) : [node];
    const { tagName, properties, children } = node;
    if (tagName === 'code' && foreign) return [isolated(textOf(node), { lang: ENGLISH })];
    if (tagName === 'code') return [node];
    if (tagName === 'a' && around === 'ltr' && !foreign && isCourseName(node))
      return [{ ...node, properties: { ...properties, translate: 'no' } }];
    const dir = BLOCK.test(tagName) ? directionOfBlock(textOf(node), around, foreign) : around;
    return [
      {
        ...node,
        properties: dir === around ? properties : { ...properties, dir },
        children: markDirections(children, foreign, dir),
      },
    ];
  });
}
