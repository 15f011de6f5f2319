import type { Code, Heading, PhrasingContent, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { drawable } from '@/lib/assets/fonts';
import { addTag, type Strip } from '../marks';
import { inset, restyle, type Frame } from './frame';
import { layoutLines } from './lines';
import { layoutList } from './list';
import { inlinePieces } from './pieces';
import { box, gap, keepTogether, keepWithNext, shade, space } from './strips';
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
  // Levels are counted, not copied, so a screen reader never meets a skipped one.
  const depths = [...frame.shared.headingDepths.filter((depth) => depth < node.depth), node.depth];
  frame.shared.headingDepths = depths;
  const level = Math.min(6, depths.length + 1);
  const inner = restyle(frame, {
    weight: 700,
    size: [17, 13.5][level - 2] ?? 12,
    colour: level === 2 ? 'band' : 'ink',
  });
  const parent = addTag(frame.parent, `H${level}`, { label: drawable(toString(node)) });
  return keepWithNext(layoutLines(inlinePieces(node.children, inner), { ...inner, parent }));
}

function codeLines({ value }: Code): PhrasingContent[] {
  return value
    .split('\n')
    .flatMap((line): PhrasingContent[] => [
      { type: 'text', value: line.replace(/^\s+/, (indent) => '\u00a0'.repeat(indent.length * 2)) },
      { type: 'break' },
    ]);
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
      return layoutList(node, frame, layoutBlocks);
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
    case 'footnoteDefinition': {
      const value = `[${node.label ?? node.identifier}]`;
      const label = keepWithNext(layoutParagraph([{ type: 'text', value }], frame));
      return [...label, ...layoutBlocks(node.children, inset(frame, 20))];
    }
    case 'definition':
      return [];
    default:
      return layoutParagraph([{ type: 'text', value: toString(node) }], frame);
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
  let previous: RootContent | undefined;
  return nodes.flatMap((node) => {
    const strips = layoutBlock(node, frame);
    if (strips.length === 0) return [];
    const before = previous ? [gap(gapBetween(previous, node, frame))] : [];
    previous = node;
    return [...before, ...strips];
  });
}
