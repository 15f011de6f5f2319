/** Fills placeholders, and finds what links and pictures point at. The tree given is not altered. */
import type { Image, Link, RootContent } from 'mdast';
import type { Context } from '../context';
import type { Document } from '../documents';
import { resolveLink } from '../links';
import { attempt } from '../problems';
import { lineOf, wordsOf } from './nodes';
import { fill } from './placeholders';

export function resolve(nodes: RootContent[], document: Document, context: Context): RootContent[] {
  const { report } = document;

  function filled(value: string, { position }: Link | Image): string {
    return wordsOf(fill({ type: 'text', value, position }, context.placeholders, false, report));
  }

  function link(node: Link): RootContent[] {
    const children = within(node.children, false) as Link['children'];
    const url = attempt(
      () => resolveLink(filled(node.url, node), lineOf(node), document, context),
      (message) => report(lineOf(node), message),
    );
    return url === undefined ? children : [{ ...node, url, children }];
  }

  function image(node: Image): RootContent[] {
    const alt = filled(node.alt ?? '', node);
    const picture = attempt(
      () => context.pictures.named(node.url, alt, document, 'between the square brackets'),
      (message) => report(lineOf(node), message),
    );
    return picture ? [{ ...node, url: picture.original, alt, data: { picture } }] : [];
  }

  function within(siblings: RootContent[], linked: boolean): RootContent[] {
    return siblings.flatMap((node): RootContent[] => {
      if (node.type === 'text') return fill(node, context.placeholders, linked, report);
      if (node.type === 'link') return link(node);
      if (node.type === 'image') return image(node);
      if (!('children' in node)) return [node];
      const children = within(node.children, linked && node.type !== 'heading');
      const id = node.type === 'heading' && document.outline.ids.get(node);
      return [{ ...node, children, ...(id && { data: { hProperties: { id } } }) } as RootContent];
    });
  }

  return within(nodes, true);
}
