/**
 * Reads the fields as text. A plain line is taken as typed, since YAML would cut "Our #1 course"
 * short. Whatever is shaped like YAML is read by the yaml package.
 */
import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import { Mistake, nearest, quote, type ReportProblem } from '../problems';
import { CONTROL, visibleText } from './text';

export interface RawValue {
  /** Empty when it is not set. Undefined for a list of bullets. */
  text?: string;
  /** Set when it was written as a list. */
  items?: string[];
  /** Set when it is so short that its line breaks must have been typed. */
  lines?: string[];
  quoted?: boolean;
}

export interface RawField {
  /** In lower case, with `_` between words. */
  name: string;
  line: number;
  /** What follows the colon, then the lines below that belong to it. */
  lines: string[];
  /** The numbers of those lines below, but for any that are blank. */
  below: number[];
}

const FIELD = /^(["']?)([a-z][\w -]{0,40}?)\1\s*[:：](?!\/\/)(.*)$/i;
const BULLET = /^\s*(?:[-*–](?:\s+|$)|•\s*)/;
const TEXT_BELOW = /^\s*(- +)?[|>][+\d-]{0,2}\s*(#.*)?$/;
const NOT_SET = /^(null|Null|NULL|~)$/;
/** YAML's anchors, aliases and tags, and its lists and maps inside one another. */
const PROGRAMMING = /^(?:&\w+(?:\s+[[{"']|$)|\*\w+$|!!\w|\[\s*(?:[[{]|\*\w+\s*[,\]])|- - )/;
const FLAT = 'Write each field on its own line as "name: value", starting at the left edge.';
const UNWRAPPED_LENGTH = 70;

/** The value's node, or undefined if it is not valid YAML. Failsafe keeps 0123 as text. */
function parseValue(lines: string[]): unknown {
  // With a field after it, a quote that was left open is always an error.
  const source = `value: ${lines.join('\n')}\nnext:`;
  const { contents, errors } = parseDocument(source, { schema: 'failsafe' });
  return errors.length === 0 && isMap(contents) ? contents.items[0]!.value : undefined;
}

/** Inside quotes, brackets or a block of text, a line is never a field or a note. */
function isEnclosed({ lines }: RawField): boolean {
  if (lines.some((line) => TEXT_BELOW.test(line))) return true;
  return /^\s*["'[]|^\s*- +["']/m.test(lines.join('\n')) && !parseValue(lines);
}

/** `names` are the file's possible fields, which tell an indented field from a wrapped line. */
export function readRawFields(
  source: string,
  firstLine: number,
  names: string[],
  report: ReportProblem,
): RawField[] {
  const fields: RawField[] = [];
  let indents: number[] = [];
  for (const [index, typed] of source.split('\n').entries()) {
    const line = firstLine + index;
    const raw = typed.replace(/^\s+/, (space) => space.replaceAll('\t', '  '));
    const text = raw.trim();
    const indent = raw.search(/\S/);
    const current = fields.at(-1);
    const margin = indents.at(-1) ?? 0;
    const isBelow = current && (indent > margin || BULLET.test(text) || text === ']');
    const [, , typedName, value = ''] = FIELD.exec(text) ?? [];
    const name = typedName?.toLowerCase().replace(/[ -]+/g, '_');
    const isKnown = name && (names.includes(name) || (/^\s/.test(value) && nearest(name, names)));
    const isNew = name && (isKnown || !isBelow);
    const outer = indents.filter((earlier) => earlier < indent);

    const carryOn = (rest: string): void => {
      current!.lines.push(rest);
      if (text !== '') current!.below.push(line);
    };

    if (isBelow && isEnclosed(current)) carryOn(raw.slice(margin));
    else if (text === '') current?.lines.push('');
    else if (text.startsWith('#') && !(isBelow && /^#\d/.test(text))) continue;
    else if (
      isNew ? PROGRAMMING.test(value.trim()) || outer.length > 1 : /^- +(- |[&*]\w+$)/.test(text)
    ) {
      report(line, `Fields cannot be nested or refer to one another. ${FLAT}`);
      break;
    } else if (isNew) {
      fields.push({ name, line, lines: [value.trim()], below: [] });
      indents = [...outer, indent];
    } else if (isBelow) carryOn(raw.slice(Math.min(margin, indent)));
    else {
      const advice = 'If the fields have ended, put a line of --- above it.';
      report(line, `${quote(text)} is not a field. ${FLAT} ${advice}`);
    }
  }
  return fields;
}

function scalarText(node: unknown): string | undefined {
  if (!isScalar(node)) return undefined;
  const text = String(node.value ?? '');
  if (node.type === 'PLAIN' && NOT_SET.test(text)) return '';
  if (!CONTROL.test(text.replace(/[\n\r]/g, ''))) return visibleText(text).trim();
  throw new Mistake(`This has a "\\" between quotes, which hides a letter. Take the quotes away.`);
}

function asTyped(text: string): string {
  if (!/(^|\s)#\s/.test(text)) return text;
  throw new Mistake(
    `${quote(text)} seems to have a note after "#". Move the note to a line of its own, ` +
      'or put quotes round the whole value to show it all.',
  );
}

export function readRawValue(typedLines: string[]): RawValue {
  const lines = typedLines.map((line) => line.trim()).filter(Boolean);
  const typed = lines.join(' ');
  const isList = typedLines[0] === '' && BULLET.test(typed);
  const isPlain = !isList && !/^["'[|>]/.test(typed);
  if (isPlain && typedLines.slice(1).join('') === '')
    return { text: NOT_SET.test(typed) ? '' : asTyped(typed) };

  // To YAML, "#1" starts a note, and "C:\new" holds a line break.
  const misleads = /^"[a-z]:\\[^\\"]/i.test(typed) || (isPlain && /(^|\s)#/.test(typed));
  const node = misleads ? undefined : parseValue(typedLines);
  const nodes = isSeq(node) ? node.items : [];
  const items = nodes.map((item) =>
    isScalar(item) && /^\d/.test(item.comment ?? '') ? undefined : scalarText(item),
  );
  if (isSeq(node) && items.every((item) => item !== undefined)) {
    // A lone "[New]" is the editor's own brackets.
    const text = /^\[[^"',\s][^,]*\]$/.test(typed) ? typed : items.join(', ');
    return { items: items.filter(Boolean), text: node.flow || text === '' ? text : undefined };
  }
  if (isMap(node) && typedLines[0] === '') throw new Mistake(`Fields cannot be nested. ${FLAT}`);
  if (isList) {
    const bullets = lines.join('\n').split(new RegExp(BULLET, 'm')).slice(1);
    return { items: bullets.map((bullet) => readItem(bullet.trim().replaceAll('\n', ' '))) };
  }
  if (!node && /^"[^"]*\\[^"]*"$/.test(typed)) {
    throw new Mistake(`${quote(typed)} has a "\\" between quotes. Take the quotes away.`);
  }
  const text = scalarText(node) ?? asTyped(typed);
  const oneToALine = isPlain && !typed.includes(',') && typed.length < UNWRAPPED_LENGTH;
  if (oneToALine) return { text, lines: lines.map((line) => line.replace(BULLET, '')) };
  return { text, quoted: isScalar(node) && node.type!.startsWith('QUOTE') };
}

/** One item of a list that was typed by hand, without any quotes round it. */
export function readItem(typed: string): string {
  return readRawValue([typed]).text ?? typed;
}
