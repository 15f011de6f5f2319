import type { Nodes, RootContent } from 'mdast';

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}

/** The line of a place in a node's text, which may run over several. */
export function lineAt(node: Nodes & { value: string }, offset: number): number {
  return lineOf(node) + node.value.slice(0, offset).split('\n').length - 1;
}

/** Just the words, on one line, with a space wherever a line or a block ends. */
export function wordsOf(nodes: Nodes | RootContent[]): string {
  const spaced = (node: Nodes): string => {
    if (node.type === 'break') return ' ';
    if (!('children' in node)) return 'value' in node ? node.value : '';
    const inside = node.children.map(spaced).join('');
    return ['paragraph', 'heading', 'tableCell'].includes(node.type) ? `${inside} ` : inside;
  };
  return [nodes].flat().map(spaced).join('').replace(/\s+/g, ' ').trim();
}
