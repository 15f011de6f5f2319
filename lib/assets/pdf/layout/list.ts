import type { List, ListItem, RootContent } from 'mdast';
import { textWidth } from '@/lib/assets/fonts';
import { addTag, type Strip } from '../marks';
import { inset, restyle, type Frame } from './frame';
import { layoutLines } from './lines';
import { gap, joinItems } from './strips';

function labelFor(item: ListItem, index: number, list: List, depth: number): string {
  const number = list.ordered ? `${(list.start ?? 1) + index}.` : '';
  if (typeof item.checked === 'boolean') {
    return `${number} [${item.checked ? 'x' : '\u00a0\u00a0'}]`.trim();
  }
  return number || (depth % 2 === 0 ? '•' : '–');
}

export function layoutList(
  node: List,
  frame: Frame,
  layoutBlocks: (nodes: RootContent[], frame: Frame) => Strip[],
): Strip[] {
  const ListNumbering = node.ordered ? 'Decimal' : 'Disc';
  const list = addTag(frame.parent, 'L', { attributes: { O: 'List', ListNumbering } });
  const { style } = restyle(frame, { weight: 700, colour: 'link' });
  const labels = node.children.map((item, index) => labelFor(item, index, node, frame.listDepth));
  const labelWidth = Math.max(12, ...labels.map((label) => textWidth(label, style, style.size)));
  const inner = { ...inset(frame, labelWidth + 8), listDepth: frame.listDepth + 1 };
  const labelFrame: Frame = { ...frame, x: inner.x - labelWidth - 8, width: labelWidth };

  const items = node.children.map((child, index) => {
    const item = addTag(list, 'LI');
    const [label] = layoutLines([{ kind: 'text', text: `${labels[index]} `, look: { style } }], {
      ...labelFrame,
      width: labelWidth + 1,
      align: 'right',
      parent: addTag(item, 'Lbl'),
    });
    const [first, ...rest] = layoutBlocks(child.children, {
      ...inner,
      parent: addTag(item, 'LBody'),
    });
    const opening = first ? { ...first, marks: [...first.marks, ...label!.marks] } : label!;
    return [...(index > 0 ? [gap(node.spread ? 8 : 4)] : []), opening, ...rest];
  });
  return joinItems(items);
}
