import type { Root } from 'mdast';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import type { Report } from '../problems';
import { withinBounds } from './bounds';
import { mend } from './mend';
import { simplify } from './simplify';
import { reportSlips } from './slips';

// In Word, an indent starts a paragraph. Here it must not start a block of code.
const plain = remark().data('micromarkExtensions', [{ disable: { null: ['codeIndented'] } }]);
// "~5 to ~10" means "about", and is not crossed out.
const extended = plain().use(remarkGfm, { singleTilde: false });

/** A table, crossing out, a bare address or a footnote. Looking for them doubles the parse time. */
const EXTENDED = /\||~~|@|www\.|(?<!\]\()https?:|\[\^/i;

/** A tree with no HTML, references or footnotes in it. Undefined if it is past a limit. */
export function parseMarkdown(markdown: string, report: Report): Root | undefined {
  if (!withinBounds(markdown, report)) return undefined;
  const tree = (EXTENDED.test(markdown) ? extended : plain).parse(mend(markdown));
  simplify(tree, report);
  reportSlips(tree, report);
  return tree;
}
