/** Puts right the links that remark makes from addresses typed without brackets. */
import type { Link, Parents, PhrasingContent, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { EMAIL, webAddress } from '../read/contact';

/** remark ends an address at a keyboard's punctuation, but not at Word's or at Arabic's. */
const AFTER_THE_ADDRESS = /[.,:;!?)]*(?:[“”«»…—،؛؟\u200E\u200F]|’(?!\w)).*$/;

function canBeLinked({ url }: Link): boolean {
  return EMAIL.test(url.replace(/^mailto:/, '')) || webAddress(url) !== undefined;
}

/** Gives the link, and then any punctuation that was taken for part of it. */
function trimmed(link: Link): PhrasingContent[] {
  const words = toString(link);
  const [after] = AFTER_THE_ADDRESS.exec(words) ?? [];
  if (!after) return [link];
  const cut = (text: string): string => text.slice(0, -after.length);
  return [
    { type: 'link', url: cut(link.url), children: [{ type: 'text', value: cut(words) }] },
    { type: 'text', value: after },
  ];
}

function mended(link: Link, source: string): PhrasingContent[] {
  const hasBrackets = link.position && /[[<]/.test(source[link.position.start.offset!]!);
  if (hasBrackets) return [link];
  // One with no position is remark's guess at an address, which should not stop a build.
  return trimmed(link).map((node) =>
    node.type === 'link' && !node.position && !canBeLinked(node)
      ? { type: 'text', value: toString(node) }
      : node,
  );
}

/**
 * remark finds an address after a quote, a bracket or a backslash in a second pass, and leaves the
 * pieces with no position. Each gets its own lines, and the offsets of the gap that they all fill.
 */
function restorePositions(parent: Parents): void {
  const { children, position: whole } = parent;
  let start = whole!.start;
  for (const [index, child] of children.entries()) {
    if (child.position) {
      start = child.position.end;
      continue;
    }
    const end =
      children.slice(index).find(({ position }) => position)?.position!.start ?? whole!.end;
    const line = start.line + toString(child).split('\n').length - 1;
    child.position = { start, end: { ...end, line } };
    start = { ...start, line };
  }
}

/** Afterwards every node has a position, which the later steps rely on. */
export function mendBareAddresses(tree: Root, source: string): void {
  visit(tree, (node) => {
    if (!('children' in node)) return;
    const children = node.children.flatMap((child): RootContent[] =>
      child.type === 'link' ? mended(child, source) : [child],
    );
    restorePositions(Object.assign(node, { children }));
  });
}
