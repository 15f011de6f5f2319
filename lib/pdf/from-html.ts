import { fromHtml } from 'hast-util-from-html';
import { toMdast } from 'hast-util-to-mdast';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Content, Html } from '@/lib/content/model';

/** A page's words as the renderer takes them, with each picture's `url` its file on disk. */
export function treeFromHtml(html: Html, pictureFiles: Content['pictureFiles']): Root {
  const tree = toMdast(fromHtml(html, { fragment: true }), {
    // Left alone, a picture becomes a paragraph inside its paragraph.
    handlers: { picture: (state, node) => state.all(node) },
  }) as Root;
  visit(tree, 'image', (image) => {
    image.url = pictureFiles[decodeURIComponent(image.url.split('/').at(-1)!)]!.original;
  });
  return tree;
}
