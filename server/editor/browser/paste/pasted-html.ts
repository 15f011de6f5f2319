/** Turns what Word, Google Docs, an e-mail or a web page puts on the clipboard into Markdown. */
import { markFootnotes } from './footnotes';
import { fitHeadings } from './headings';
import { removePictures, removeUnseenText } from './left-out';
import { findListItems } from './list-items';
import { textOf, type Block, type Paragraph } from './model';
import { Notes } from './notes';
import { parseHtml, styleOf } from './parse-html';
import { readBlocks } from './read-blocks';
import { writeBlocks } from './write-blocks';

export interface Pasted {
  /** Empty if nothing could be kept, as with a picture alone. */
  markdown: string;
  /** What was left out or needs a look, in sentences for staff. */
  notes: string[];
}

const STRUCTURE = 'h1, h2, h3, h4, h5, h6, li, table, a[href], blockquote, p + p';
const MARKDOWN = /(^|\s)#{2,6} |\*\*\S|\]\(|\| ?---/;

/** A text editor's HTML is only its colouring, as is that of a text file shown in a browser. */
function isFromTextEditor(body: Element): boolean {
  const [box, ...others] = body.querySelectorAll(':scope > :not(meta, br)');
  if (!box || others.length > 0 || body.querySelector(STRUCTURE)) return false;
  return (
    box.localName === 'pre' || (box.localName === 'div' && styleOf(box, 'white-space') === 'pre')
  );
}

function isUnformatted(block: Block): block is Paragraph {
  if (block.type !== 'paragraph') return false;
  return block.line.every(({ bold, italic, struck, code }) => !(bold || italic || struck || code));
}

/** Gives undefined if the plain text should be pasted. `headings` are the only `##` that the file can have. */
export function fromPastedHtml(html: string, headings?: string[]): Pasted | undefined {
  const body = parseHtml(html);
  const plainText = body.textContent!.replace(/\s+/g, ' ').trim();
  const notes = new Notes();

  removeUnseenText(body, notes);
  // This comes before the pictures, since a bullet can be one.
  const items = findListItems(body, notes);
  removePictures(body, notes);
  markFootnotes(body, notes);
  const blocks = readBlocks(body, items, notes);
  const markdown = writeBlocks(fitHeadings(blocks, headings), notes);

  if (notes.sentences.length === 0 && !body.querySelector(STRUCTURE) && items.size === 0) {
    if (!markdown || isFromTextEditor(body)) return undefined;
    // Markdown that was written elsewhere must not be escaped, and a few words need no converting.
    const [first] = blocks;
    const isFewWords = first?.type === 'paragraph' && textOf(first.line) === plainText;
    if (blocks.every(isUnformatted) && (isFewWords || MARKDOWN.test(plainText))) return undefined;
  }
  return { markdown, notes: notes.sentences };
}
