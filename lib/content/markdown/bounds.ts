import { LIMITS } from '../limits';
import type { Report } from '../problems';

const TOO_DEEP = new RegExp(
  `^(?:\\s*(?:>|[-*+]\\s|\\d+[.)]\\s)){${LIMITS.nesting + 1}}|^\\s{${LIMITS.nesting * 4 + 1},}[-*+\\d]`,
);
const RULE = /^[-*\s]+$/;

function faultIn(line: string, number: number, characters: number, marks: number): string | false {
  if (number > LIMITS.bodyLines) {
    return `This file has over ${LIMITS.bodyLines} lines. Split it into shorter pages.`;
  }
  if (characters > LIMITS.blockCharacters || marks > LIMITS.blockMarks) {
    return 'This paragraph, list or table is too long to read. Break it up with blank lines.';
  }
  return (
    TOO_DEEP.test(line) &&
    !RULE.test(line) &&
    `Lists and quotations can go only ${LIMITS.nesting} deep. Move this line to the left.`
  );
}

/** Refuses, before parsing, the shapes that would keep the parser busy for minutes. */
export function withinBounds(markdown: string, report: Report): boolean {
  let [characters, marks] = [0, 0];
  for (const [index, line] of markdown.split('\n').entries()) {
    if (line.trim() === '') [characters, marks] = [0, 0];
    characters += line.length;
    marks += line.match(/[[\]<`]|[*_~]+/g)?.length ?? 0;
    const fault = faultIn(line, index + 1, characters, marks);
    if (!fault) continue;
    report(index + 1, fault);
    return false;
  }
  return true;
}
