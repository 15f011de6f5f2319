import type { Root } from 'mdast';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import type { Report } from '../problems';
import { withinBounds } from './bounds';
import { mend } from './mend';
import { simplify } from './simplify';
import { reportSlips } from './slips';

const parser = remark()
  // In Word, an indent starts a paragraph. Here it must not start a block of code.
  .data('micromarkExtensions', [{ disable: { null: ['codeIndented'] } }])
  // "~5 to ~10" means "about", and is not crossed out.
  .use(remarkGfm, { singleTilde: false })
  .freeze();

/** A tree with no HTML, references or footnotes in it. Undefined if it is past a limit. */
export function parseMarkdown(markdown: string, report: Report): Root | undefined {
  if (!withinBounds(markdown, report)) return undefined;
  const tree = parser.parse(mend(markdown));
  simplify(tree, report);
  reportSlips(tree, report);
  return tree;
}
