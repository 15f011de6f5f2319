import type { Root } from 'mdast';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import { cachedData, nameInBuild } from '@/lib/assets/cache';
import { LIMITS, type ReportProblem } from '../problems';
import { mendBareAddresses } from './bare-addresses';
import { reportMistakes } from './mistakes';
import { fromPastedText } from './pasted-text';
import { simplify } from './simplify';
import { keepTypedLayout } from './typed-layout';

// In Word, an indent starts a paragraph. Here it must not start a block of code.
const plain = remark().data('micromarkExtensions', [{ disable: { null: ['codeIndented'] } }]);
// "~5 to ~10" means "about", and is not crossed out.
const extended = plain().use(remarkGfm, { singleTilde: false });

/** A table, crossing out, a bare address or a footnote. Looking for them doubles the parse time. */
const EXTENDED = /\||~~|@|www\\?\.|(?<!\]\()https?\\?:|\[\^/i;

const TOO_DEEP = new RegExp(
  `^(?:\\s*(?:>|[-*+]\\s|\\d+[.)]\\s)){${LIMITS.nesting + 1}}|^\\s{${LIMITS.nesting * 4 + 1},}[-*+\\d]`,
);
const RULE = /^[-*\s]+$/;

/** The characters that start a search for a partner. A blank to fill in, "____ ", starts none. */
function marksIn(line: string): number {
  let marks = 0;
  for (const { 0: run, index } of line.matchAll(/[[\]<`]|[*_~]+/g)) {
    marks += /\S/.test(line[index + run.length] ?? '') ? run.length : 1;
  }
  return marks;
}

function faultInLine(line: string): string | undefined {
  if (TOO_DEEP.test(line) && !RULE.test(line)) {
    return `Lists and quotations can go only ${LIMITS.nesting} deep. Move this line to the left.`;
  }
  if (line.split('|').length > LIMITS.columns + 2) {
    return `A table can have only ${LIMITS.columns} columns. Split this one in two.`;
  }
  return undefined;
}

/** Refuses, before parsing, the shapes that would keep the parser busy for minutes. */
function withinBounds(markdown: string, report: ReportProblem): boolean {
  let characters = 0;
  let marks = 0;
  let work = 0;
  let cells = 0;
  for (const [index, line] of markdown.split('\n').entries()) {
    if (line.trim() === '') {
      characters = 0;
      marks = 0;
    }
    const added = marksIn(line);
    // The parser may compare each mark with every other in the same block.
    work += (marks + added) ** 2 - marks ** 2;
    marks += added;
    characters += line.length;
    if (line.includes('|'))
      cells += line
        .trim()
        .replace(/^\||\|$/g, '')
        .split('|').length;

    let fault: string | undefined;
    if (index >= LIMITS.bodyLines) {
      fault = `This file has over ${LIMITS.bodyLines} lines. Split it into shorter pages.`;
    } else if (cells > LIMITS.tableCells) {
      fault = `This file's tables have over ${LIMITS.tableCells} cells. Split it into shorter pages.`;
    } else if (characters > LIMITS.blockCharacters || marks > LIMITS.blockMarks) {
      fault = 'This paragraph, list or table is too long to read. Break it up with blank lines.';
    } else if (work > 2 * LIMITS.blockMarks ** 2) {
      fault = 'This file has too many brackets and stars to read. Split it into shorter pages.';
    } else fault = faultInLine(line);

    if (!fault) continue;
    report(index + 1, fault);
    return false;
  }
  return true;
}

/** A tree with no HTML, references or footnotes in it. Undefined if it is past a limit. */
export function parseMarkdown(markdown: string, report: ReportProblem): Root | undefined {
  if (!withinBounds(markdown, report)) return undefined;
  const source = fromPastedText(markdown);
  const tree = cachedData(nameInBuild('markdown', source), () =>
    (EXTENDED.test(source) ? extended : plain).parse(source),
  );
  mendBareAddresses(tree, source);
  keepTypedLayout(tree, source);
  simplify(tree, report);
  reportMistakes(tree, report);
  return tree;
}
