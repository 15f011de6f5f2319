/** Finds Markdown that is legal, but would not come out as its author meant. */
import type { Code, Heading, Paragraph, Root, Table, Text } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { quote, type ReportProblem } from '../problems';
import { lineAt, lineOf, wordsOf } from './nodes';

const LINK = 'Write it as [the words](/the-address), with no space between ] and (.';
const TEXT_MISTAKES: [RegExp, string][] = [
  [
    /\]\(|\] \((?:\/|#|https?:|www\.|mailto:|tel:|$)|\)\[(?:\/|https?:)/,
    `A link is broken. ${LINK}`,
  ],
  [
    /\*\*[\p{L}£]|[\p{L}.:,!?]\*\*|\*\* \p{L}.{0,200} \*\*/u,
    'These stars would show. For bold, write **words**, with no space inside the stars.',
  ],
];
const TABLE = 'Put | between the cells, and a row like | --- | --- | under the column headings.';

function checkText(node: Text, report: ReportProblem): void {
  for (const [pattern, message] of TEXT_MISTAKES) {
    const at = node.value.search(pattern);
    if (at >= 0) report(lineAt(node, at), message);
  }
}

function checkParagraph(node: Paragraph, report: ReportProblem): void {
  const lines = toString(node).split('\n');
  if (lines.filter((line) => /^\|.*\||\S\t+\S|^[-— ]+\|/.test(line)).length > 1) {
    report(lineOf(node), `This table would run together as one paragraph. ${TABLE}`);
  }
}

function checkTable({ children: [header, ...rows] }: Table, report: ReportProblem): void {
  const columns = header!.children;
  if (columns.some((cell) => wordsOf(cell) === '')) {
    report(lineOf(header!), 'Give every column a heading, so that a screen reader can name it.');
  }
  for (const row of rows) {
    if (row.children.slice(columns.length).every((cell) => cell.children.length === 0)) continue;
    const counts = `This row has ${row.children.length} cells, but the table has ${columns.length}`;
    report(lineOf(row), `${counts} columns. Add a column heading, or take out a |.`);
  }
}

function checkCode(node: Code, report: ReportProblem): void {
  const { start, end } = node.position!;
  const fences = end.line - start.line + 1 - node.value.split('\n').length;
  if ((fences < 2 && node.value !== '') || end.column === 1) {
    report(start.line, 'Everything below this line would show as code. End the code with ```.');
  }
}

function checkHeading(node: Heading, previousDepth: number, report: ReportProblem): void {
  const words = wordsOf(node);
  if (words === '') report(lineOf(node), 'This heading has no words. Add some, or delete it.');
  else if (node.depth === 1) {
    const advice = `The title already is, so write ${quote(`## ${words}`)} or delete the line.`;
    report(lineOf(node), `A single # makes the page's main heading. ${advice}`);
  } else if (node.depth > previousDepth + 1) {
    const marks = '#'.repeat(previousDepth + 1);
    report(lineOf(node), `The heading ${quote(words)} skips a level. Start it with ${marks}.`);
  } else if (node.position!.end.line > lineOf(node)) {
    const advice = 'Put a blank line above the hyphens, or start a heading with ##.';
    report(lineOf(node), `The hyphens under ${quote(words)} make it a heading. ${advice}`);
  }
}

export function reportMistakes(tree: Root, report: ReportProblem): void {
  let depth = 1;
  visit(tree, (node, _index, parent) => {
    if (node.type === 'text') checkText(node, report);
    if (node.type === 'paragraph') checkParagraph(node, report);
    if (node.type === 'table') checkTable(node, report);
    if (node.type === 'code') checkCode(node, report);
    if (node.type === 'link' && toString(node).trim() === '') {
      report(lineOf(node), `This link has no words to click on. ${LINK}`);
    }
    if (node.type !== 'heading') return;
    if (parent !== tree) {
      report(
        lineOf(node),
        'A heading cannot be inside a list or a quotation. Move it to the left.',
      );
    }
    checkHeading(node, depth, report);
    depth = Math.max(2, node.depth);
  });
}
