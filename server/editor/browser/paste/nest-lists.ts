/** Puts each paragraph inside the list item that it belongs to. */
import { BULLET, textOf, withLabel, type ListItem, type Paragraph } from './model';
import type { Notes } from './notes';

export interface Nested extends Paragraph {
  children: Nested[];
}

/** The content check allows ten levels, and a quotation takes one of them. */
const DEEPEST = 9;
/** In points. Indents that are closer than this look the same. */
const SAME_INDENT = 6;

/** Markdown's own lists have only bullets and plain numbers. Any other label is a clause. */
export function isClause({ label }: ListItem): boolean {
  return label !== BULLET && !/^\d{1,9}[.)]$/.test(label);
}

function isInside({ item, indent }: Paragraph, parent: ListItem): boolean {
  if (!item) return indent !== undefined && indent > parent.indent - SAME_INDENT;
  if (item.level !== parent.level) return item.level > parent.level;
  // People also make an inner list by starting a new one and moving it to the right.
  return item.list !== parent.list && !item.isAfterGap && item.indent > parent.indent + SAME_INDENT;
}

/** A clause is written as a paragraph, so nothing can be indented under it but a real list. */
function losesIndent({ item }: Paragraph, parent?: ListItem, sibling?: ListItem): boolean {
  // More of a step's own words, after its clauses, would seem to belong to the last clause.
  if (!item) return Boolean(parent && sibling && isClause(sibling));
  if (sibling && sibling.level !== item.level) return true;
  if (!parent || !isClause(parent) || !isClause(item)) return false;
  // A number such as "4.1.2" says where it belongs.
  const start = `${parent.label.replace(/\.0?$/, '')}.`;
  return !item.label.startsWith(start) || item.label === start;
}

export function nestLists(paragraphs: Paragraph[], notes: Notes): Nested[] {
  const top: Nested[] = [];
  const open: Nested[] = [];
  for (const paragraph of paragraphs) {
    const { item, line } = paragraph;
    while (open.length > 0 && !isInside(paragraph, open.at(-1)!.item!)) open.pop();
    if (item && open.length === DEEPEST) open.pop();
    const parent = open.at(-1);
    const siblings = parent?.children ?? top;
    if (losesIndent(paragraph, parent?.item, siblings.at(-1)?.item)) {
      notes.add(
        'indent',
        textOf(item && item.label !== BULLET ? withLabel(item.label, line) : line),
      );
    }
    const nested = { ...paragraph, children: [] };
    siblings.push(nested);
    if (item) open.push(nested);
  }
  return top;
}
