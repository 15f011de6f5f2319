/** Reads the HTML, in order, as a flat list of paragraphs, headings, tables and code. */
import { contextInside, isBlock, type Context } from './context';
import { withLinks } from './links';
import { INDENT_STEP } from './list-items';
import { BULLET, replaceInLine, textOf, toLine, withLabel } from './model';
import type { Block, Line, ListItem, Paragraph } from './model';
import type { Notes } from './notes';
import { styleOf } from './parse-html';
import { withSuperscripts } from './superscripts';
import { fromSymbolFont } from './symbol-fonts';
import { isLayoutTable, readTable } from './tables';

const INVISIBLE = /(?![\t\n\r])\p{Cc}|[\u00AD\u200B\u2060\uFEFF]/gu;
/** A bullet or a number that was typed, or that an e-mail program turned into text. */
const TYPED_LABEL = /^(?:[•●·▪■‣⁃◦○] ?|[-–—] |([1-9]\d{0,2}[.)]) )(?=\S)/;
/** A line with words on both sides of a tab, where the first are more than a label such as "4.1" or "a)". */
const TABBED_COLUMNS = /^(?=[^\n\t]*\p{L}{3})[^\n\t]*\t[\t ]*\S.*/gmu;

function visibleText(text: string, context: Context, notes: Notes): string {
  const spaced = text
    .replace(INVISIBLE, '')
    .replace(context.keepsLines ? /[^\S\n\t]/g : /\s/g, ' ');
  return context.symbolFont ? fromSymbolFont(spaced, context.symbolFont, notes) : spaced;
}

/** What an element shows in place of its children, if it is one of those that do. */
function textInPlaceOf(element: Element): string | undefined {
  if (element.localName === 'br') return '\n';
  if (styleOf(element, 'mso-tab-count') && !element.textContent!.trim()) return '\t';
  if (element instanceof HTMLSelectElement) return ` ${element.selectedOptions[0]?.text ?? ''} `;
  if (!(element instanceof HTMLInputElement)) return undefined;
  if (/checkbox|radio/.test(element.type)) return element.checked ? '☑ ' : '☐ ';
  return /hidden|password/.test(element.type) ? '' : ` ${element.value} `;
}

/** An empty line, made with two line breaks, starts a new paragraph. */
function splitIntoParagraphs(line: Line): Line[] {
  const spaced = replaceInLine(line, /\s+/g, (space) => {
    const breaks = space.filter(({ value }) => value === '\n');
    return breaks.length > 0 ? breaks.slice(0, 2) : [{ ...space[0]!, value: ' ' }];
  });
  return [...textOf(spaced).matchAll(/\S(?:\s?\S)*/g)].map(({ 0: words, index }) =>
    spaced.slice(index, index + words.length),
  );
}

function paragraphOf(line: Line, context: Context, item?: ListItem): Paragraph {
  const { isQuoted, indent, listLevel = 0 } = context;
  const [typed, label = BULLET] = TYPED_LABEL.exec(textOf(line)) ?? [];
  if (item || !typed) return { type: 'paragraph', line, isQuoted, indent, item };
  const typedItem = { label, level: listLevel + 1, indent: indent ?? INDENT_STEP };
  return { type: 'paragraph', line: line.slice(typed.length), isQuoted, item: typedItem };
}

class BlockReader {
  private readonly blocks: Block[] = [];
  private readonly tabbedLines: string[] = [];
  /** The text since the last block ended. */
  private pieces: Line[] = [];
  /** An item whose first words have not been reached yet. */
  private waitingItem?: ListItem;

  constructor(
    private readonly items: Map<Element, ListItem>,
    private readonly notes: Notes,
  ) {}

  read(root: Element, context: Context): Block[] {
    this.readChildren(root, context);
    this.endBlock(context);
    // One tab is only a wide space. It takes two lines to make columns.
    if (this.tabbedLines.length > 1) this.notes.add('tabs', this.tabbedLines[0]);
    return this.blocks;
  }

  private readChildren(parent: Element, context: Context): void {
    // These lay their children out apart, with no space in the text.
    const isSpacedOut = /flex|grid/.test(styleOf(parent, 'display'));
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node instanceof Text) this.addText(visibleText(node.data, context, this.notes), context);
      if (node instanceof Element) this.readElement(node, context);
      if (isSpacedOut) this.addText(' ', context);
    }
  }

  private readElement(element: Element, outer: Context): void {
    const item = this.items.get(element);
    const context = contextInside(element, outer, item);
    const text = textInPlaceOf(element);
    if (text !== undefined) return this.addText(text, context);
    if (!isBlock(element)) return this.readChildren(element, context);

    this.endBlock(outer);
    if (item) this.startItem(item, element);
    if (element instanceof HTMLTableElement && !isLayoutTable(element)) {
      this.addTable(element, context);
    } else if (element.localName === 'pre') this.addCode(element);
    else this.readChildren(element, context);
    this.endBlock(context);
    if (item) this.waitingItem = undefined;
  }

  private startItem(item: ListItem, element: Element): void {
    // A numbered item that holds nothing but another list is dropped, and its number with it.
    if (this.takeLabel()) this.notes.add('indent', element.textContent!);
    this.waitingItem = item;
  }

  /** For a block that cannot be an item. Its number is worth keeping, but a bullet is not. */
  private takeLabel(): string | undefined {
    const label = this.waitingItem?.label;
    this.waitingItem = undefined;
    return label === BULLET ? undefined : label;
  }

  private addText(text: string, context: Context): void {
    this.pieces.push(toLine(text, context.format));
  }

  private addLabelAlone(): void {
    const label = this.takeLabel();
    if (label) this.blocks.push({ type: 'paragraph', line: toLine(label) });
  }

  private addTable(table: HTMLTableElement, { format }: Context): void {
    const readCell = (cell: Element): Block[] =>
      new BlockReader(this.items, this.notes).read(
        cell,
        contextInside(cell, contextInside(cell.parentElement!, { format })),
      );
    this.addLabelAlone();
    this.blocks.push(...readTable(table, readCell, this.notes));
  }

  private addCode(element: Element): void {
    for (const lineBreak of element.querySelectorAll('br, div')) lineBreak.after('\n');
    const text = element.textContent!.replace(INVISIBLE, '').trimEnd();
    if (!text) return;
    this.addLabelAlone();
    this.blocks.push({ type: 'code', text });
  }

  private endBlock(context: Context): void {
    const whole = this.pieces.flat();
    this.pieces = [];
    this.tabbedLines.push(...(textOf(whole).match(TABBED_COLUMNS) ?? []));

    for (const words of splitIntoParagraphs(whole)) {
      const line = withLinks(withSuperscripts(words, this.notes), this.notes);
      if (context.headingLevel === undefined) {
        this.blocks.push(paragraphOf(line, context, this.waitingItem));
        this.waitingItem = undefined;
      } else {
        const label = this.takeLabel();
        const level = context.headingLevel;
        this.blocks.push({ type: 'heading', level, line: label ? withLabel(label, line) : line });
      }
    }
  }
}

export function readBlocks(body: Element, items: Map<Element, ListItem>, notes: Notes): Block[] {
  return new BlockReader(items, notes).read(body, { format: {} });
}
