/**
 * Reads `name: value` lines. Full YAML would cut "Our #1 course" short and turn 0123456 into
 * another number, so a value here is the rest of its line, as typed.
 */
import { LIMITS } from '../limits';
import type { Report } from '../problems';
import { quote } from '../wording';

export interface TypedField {
  /** In lower case, with `_` between words. */
  name: string;
  line: number;
  /** What follows the colon, then each indented line below it. */
  lines: string[];
  /** The bullets below it. */
  bullets: string[];
}

const FIELD = /^([a-z][\w -]{0,40}?)\s*[:：](?!\/\/)(.*)$/i;
const BULLET = /^(?:[-*–]\s|•)\s*(.*)$/;
/** YAML's way to say that the text is on the lines below. */
const TEXT_BELOW = /^[|>][+-]?$/;
/** YAML's anchors, aliases and tags, and its lists and maps inside one another. */
const PROGRAMMING = /^(?:&\w+(?:\s+[[{"']|$)|\*\w+$|!!\w|\[\s*(?:[[{]|\*\w+\s*[,\]])|- - )/;
const FLAT = 'Write each field on its own line as "name: value", starting at the left edge.';

export function readFieldLines(source: string, firstLine: number, report: Report): TypedField[] {
  const fields: TypedField[] = [];
  let indents: number[] = [];

  for (const [index, raw] of source.split('\n').entries()) {
    const line = firstLine + index;
    const text = raw.trim();
    const indent = raw.length - raw.trimStart().length;
    const current = fields.at(-1);
    const continues = current && indent > indents.at(-1)!;
    const isText = continues && TEXT_BELOW.test(current.lines[0]!);
    if (text === '' || (text.startsWith('#') && !isText)) continue;

    if (text.length > LIMITS.fieldCharacters) {
      report(line, `This line is over ${LIMITS.fieldCharacters} characters long. Shorten it.`);
      continue;
    }
    const [, name, value = ''] = isText ? [] : (FIELD.exec(text) ?? []);
    const bullet = isText ? undefined : BULLET.exec(text)?.[1];
    if (name) indents = [...indents.filter((earlier) => earlier < indent), indent];
    if (indents.length > 2 || (!isText && PROGRAMMING.test(bullet ?? value.trim()))) {
      report(line, `Fields cannot be nested or refer to one another. ${FLAT}`);
      break;
    }

    if (name) {
      const tidyName = name.toLowerCase().replace(/[ -]+/g, '_');
      fields.push({ name: tidyName, line, lines: [value.trim()], bullets: [] });
    } else if (current && bullet !== undefined) current.bullets.push(bullet);
    else if (continues && current.bullets.length === 0) current.lines.push(text);
    else {
      const advice = 'If the fields have ended, put a line of --- above it.';
      report(line, `${quote(text)} is not a field. ${FLAT} ${advice}`);
    }
  }
  return fields;
}

/** The lines of a value, without YAML's sign that they start on the next line. */
export function valueLines({ lines }: TypedField): { lines: string[]; literal: boolean } {
  const literal = lines.length > 1 && TEXT_BELOW.test(lines[0]!);
  return { lines: lines.slice(literal ? 1 : 0).filter(Boolean), literal };
}
