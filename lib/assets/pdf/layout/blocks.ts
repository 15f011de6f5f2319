import type { Code, Heading, List, PhrasingContent, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { drawable, textWidth } from '@/lib/assets/fonts';
import { addTag, box, type Strip } from '../marks';
import { layoutLines } from './lines';
import { inlinePieces, text } from './pieces';
import {
  gap,
  inset,
  joinItems,
  keepTogether,
  keepWithNext,
  restyle,
  shade,
  space,
  type Frame,
} from './strips';
import { layoutTable } from './table';

export function layoutParagraph(nodes: PhrasingContent[], frame: Frame, type = 'P'): Strip[] {
  return layoutLines(inlinePieces(nodes, frame), { ...frame, parent: addTag(frame.parent, type) });
}

/** A tinted box with a bar down its side. */
export function layoutPanel(
  frame: Frame,
  colours: { ground: string; bar: string },
  layoutInside: (inner: Frame) => Strip[],
): Strip[] {
  const inner = inset(frame, 18);
  const inside = layoutInside({ ...inner, width: inner.width - (inner.x - frame.x) * 0.75 });
  const padded = [...keepWithNext([space(10)]), ...inside.slice(0, -1)];
  padded.push(...keepTogether([...inside.slice(-1), space(10)]));
  return shade(shade(padded, frame.x, 4, colours.bar), frame.x, frame.width, colours.ground);
}

function layoutHeading(node: Heading, frame: Frame): Strip[] {
  const level = node.depth;
  const inner = restyle(frame, {
    weight: 700,
    size: [17, 13.5][level - 2] ?? 12,
    colour: level === 2 ? 'band' : 'ink',
  });
  const parent = addTag(frame.parent, `H${level}`, { label: drawable(toString(node)) });
  return keepWithNext(layoutLines(inlinePieces(node.children, inner), { ...inner, parent }));
}

function codeLines({ value }: Code): PhrasingContent[] {
  const indented = value.replace(/^[ \t]+/gm, (indent) => '\u00a0'.repeat(indent.length * 2));
  return indented.split('\n').flatMap((line) => [text(line), { type: 'break' }]);
}

function labelsOf({ ordered, start, children }: List, depth: number): string[] {
  let number = (start ?? 1) - 1;
  return children.map(({ data }) => {
    number = Number(data?.hProperties?.value ?? number + 1);
    return ordered ? `${number}.` : '•–'[depth % 2]!;
  });
}

function layoutList(node: List, frame: Frame): Strip[] {
  const ListNumbering = node.ordered ? 'Decimal' : 'Disc';
  const list = addTag(frame.parent, 'L', { attributes: { O: 'List', ListNumbering } });
  const bold = restyle(frame, { weight: 700, colour: 'link' });
  const labels = labelsOf(node, frame.listDepth);
  const width = Math.max(
    12,
    ...labels.map((label) => textWidth(label, bold.style, bold.style.size)),
  );
  const inner = { ...inset(frame, width + 8), listDepth: frame.listDepth + 1 };
  const margin: Frame = { ...bold, x: inner.x - width - 8, width: width + 1, align: 'right' };

  const items = node.children.map(({ children }, index) => {
    const parent = addTag(list, 'LI');
    const [label] = layoutParagraph([text(`${labels[index]} `)], { ...margin, parent }, 'Lbl');
    const [first, ...rest] = layoutBlocks(children, { ...inner, parent: addTag(parent, 'LBody') });
    const opening = first ? { ...first, marks: [...first.marks, ...label!.marks] } : label!;
    return [...(index > 0 ? [gap(node.spread ? 8 : 4)] : []), opening, ...rest];
  });
  return joinItems(items);
}

function layoutBlock(node: RootContent, frame: Frame): Strip[] {
  switch (node.type) {
    case 'heading':
      return layoutHeading(node, frame);
    case 'paragraph': {
      const lines = layoutParagraph(node.children, frame);
      // A line such as "You must:" belongs with the list that it opens.
      return toString(node).endsWith(':') ? keepWithNext(lines) : lines;
    }
    case 'list':
      return layoutList(node, frame);
    case 'table':
      return layoutTable(node, frame);
    case 'blockquote':
      return layoutPanel(frame, { ground: 'tint', bar: 'link' }, (inner) =>
        layoutBlocks(node.children, { ...inner, parent: addTag(frame.parent, 'BlockQuote') }),
      );
    case 'code':
      return layoutPanel(frame, { ground: 'ground-deep', bar: 'line' }, (inner) =>
        layoutParagraph(codeLines(node), { ...inner, parent: addTag(frame.parent, 'P') }, 'Code'),
      );
    case 'thematicBreak':
      return [{ height: 13, marks: [box(frame.x, 6, frame.width, 1, 'line')] }];
    default:
      throw new Error(`A PDF cannot show a ${node.type}.`);
  }
}

function gapBetween(before: RootContent, after: RootContent, frame: Frame): number {
  const boxed = ['table', 'blockquote', 'code'];
  if (before.type === 'heading') return boxed.includes(after.type) ? 9 : 6;
  if (after.type === 'heading') return after.depth <= 2 ? 20 : 14;
  if (boxed.includes(before.type) || boxed.includes(after.type)) return 13;
  return frame.listDepth > 0 || after.type === 'list' ? 5 : 9;
}

export function layoutBlocks(nodes: RootContent[], frame: Frame): Strip[] {
  return nodes.flatMap((node, index) => {
    const before = index > 0 ? [gap(gapBetween(nodes[index - 1]!, node, frame))] : [];
    return [...before, ...layoutBlock(node, frame)];
  });
}
