/** Keeps the numbers, clauses and bold words that were typed, where Markdown would change them. */
import type { List, Paragraph, PhrasingContent, Root, Text } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { lineAt } from './nodes';

/** Starts a line: a), (iv), B. or 1.2 */
const CLAUSE = /^(\(?(?:[a-z]|[ivx]{2,4})[.)]|\(\d{1,2}\)|\d{1,2}(?:\.\d{1,2})+\.?)[ \t]+/gim;
/** Word puts the space after a bold word inside its marks, where Markdown then ignores them. */
const IGNORED_MARKS =
  /(?<![\p{L}\p{N}*_])(?:(\*\*|__)( *[^\s*_][^*_]*)\1|([*_])([\p{L}£][^*_]* )\3)(?![*_])/gu;

function keepNumbers(list: List, source: string): void {
  const typed = list.children.map(({ position }) =>
    parseInt(source.slice(position!.start.offset, position!.start.offset! + 10)),
  );
  if (typed.every((number) => number === 1)) return;
  let next: number | undefined;
  for (const [index, item] of list.children.entries()) {
    // An empty step is left out.
    if (item.children.length === 0) continue;
    const value = typed[index]!;
    if (next === undefined) list.start = value;
    else if (value !== next) item.data = { hProperties: { value: String(value) } };
    next = value + 1;
  }
}

/** A piece of a text node, on its own line of the file. */
function piece(node: Text, from: number, value: string): Text {
  const start = { line: lineAt(node, from), column: 1 };
  return { type: 'text', value, position: { start, end: start } };
}

function splitText(
  node: Text,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => PhrasingContent[],
): PhrasingContent[] {
  const pieces: PhrasingContent[] = [];
  let from = 0;
  for (const match of node.value.matchAll(pattern)) {
    pieces.push(piece(node, from, node.value.slice(from, match.index)), ...replace(match));
    from = match.index + match[0].length;
  }
  return from > 0 ? [...pieces, piece(node, from, node.value.slice(from))] : [node];
}

function keepClauses(paragraph: Paragraph): void {
  // One line that starts "1.5 " or "J. " may only be a sentence that was wrapped there.
  const starts = toString(paragraph).match(CLAUSE) ?? [];
  if (starts.length < 2 && !/[)\t]/.test(starts[0] ?? '')) return;
  const newClause = new RegExp(`\\n(?=${CLAUSE.source})`, 'gim');
  paragraph.children = paragraph.children.flatMap((child) => {
    if (child.type !== 'text') return child;
    const spaced = { ...child, value: child.value.replace(CLAUSE, '$1 ') };
    return splitText(spaced, newClause, () => [{ type: 'break' }]);
  });
}

function withMarksApplied(node: Text): PhrasingContent[] {
  return splitText(node, IGNORED_MARKS, ({ 1: double, 2: bold, 4: slanted, index }) => {
    const [, before, words, after] = /^(\s*)(.*?)(\s*)$/s.exec(bold ?? slanted!)!;
    const children = [piece(node, index, words!)];
    const marked = { type: double ? 'strong' : 'emphasis', children } as const;
    return [piece(node, index, before!), marked, piece(node, index, after!)];
  });
}

export function keepTypedLayout(tree: Root, source: string): void {
  visit(tree, (node) => {
    if (node.type === 'list' && node.ordered) keepNumbers(node, source);
    if (node.type !== 'paragraph' && node.type !== 'heading' && node.type !== 'tableCell') return;
    node.children = node.children.flatMap((child) => {
      const typed = source.slice(child.position!.start.offset, child.position!.end.offset);
      return child.type === 'text' && !typed.includes('\\') ? withMarksApplied(child) : child;
    });
    if (node.type === 'paragraph') keepClauses(node);
  });
}
