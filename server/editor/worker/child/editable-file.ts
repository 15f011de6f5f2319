/** One Markdown file as a form. Saving it changes the lines that were edited, and no other byte. */
import { diffArrays } from 'diff';
import { kindsFor } from '@/lib/content/kinds/all';
import { Mistake } from '@/lib/content/problems';
import { isBlank } from '@/lib/content/read/fields';
import { splitFrontmatter, type Frontmatter } from '@/lib/content/read/frontmatter';
import type { RawField } from '@/lib/content/read/raw-fields';
import { decode, encodedText, LINE_BREAK } from '@/lib/content/read/text';
import { kindWith, type Kind } from '@/lib/content/resolve/content-file';
import { BODY, WHOLE_FILE, type FieldValues } from '@/server/editor/model/file-form';
import { unlessItFails } from './failures';
import { holdsSeveral, inlineText, scalar, tidy, valuesOf } from './field-text';

interface Line {
  text: string;
  /** The last line has none. */
  ending: string;
}

const BYTE_ORDER_MARK = /^\uFEFF/;
const NAME_AND_COLON = /^.*?[:：]/;
/** A plain value takes in any "#" after it, so only one in quotes or brackets can have a note. */
const NOTE_AFTER = /(?<=^(["']).*\1|^\[.*\])\s+#[^"'\]]*$/;
const BULLET = /^\s*- /;
/** Past this many changed lines comparing would be slow, so every line gets the usual ending. */
const MOST_COMPARED = 1000;

function linesOf(text: string): Line[] {
  const endings = text.match(LINE_BREAK) ?? [];
  return text.split(LINE_BREAK).map((line, at) => ({ text: line, ending: endings[at] ?? '' }));
}

/** The lines for `wanted`, which are those of `lines` wherever `had` says the same. */
function reuseLines(
  lines: Line[],
  had: string[],
  wanted: string[],
  write = (text: string) => text,
): Line[] {
  const fresh = (text: string): Line => ({ text: write(text), ending: '' });
  const parts = diffArrays(had, wanted, { maxEditLength: MOST_COMPARED });
  let at = 0;
  return (
    parts?.flatMap(({ added, removed, value }) => {
      if (added) return value.map(fresh);
      at += value.length;
      return removed ? [] : lines.slice(at - value.length, at);
    }) ?? wanted.map(fresh)
  );
}

/** The check reports the mistakes, so they are passed over here. */
function fieldsIn(bytes: Buffer, names: string[]): Frontmatter | undefined {
  const ignore = (): void => {};
  return splitFrontmatter(decode(bytes, ignore), names, ignore);
}

export class EditableFile {
  readonly kind: Kind;
  /** False if a mistake among the fields would be hidden, or made worse, by a form, or if reading them fails. */
  readonly isForm: boolean;
  private readonly lines: Line[];
  private readonly fields: RawField[];
  /** How many lines there are up to the second `---`. */
  private readonly end: number;
  private readonly toBytes: (text: string) => Buffer;

  /** Throws a `Mistake` if it is not a text file, or is not where one belongs. */
  constructor(
    readonly path: string,
    readonly bytes: Buffer,
  ) {
    const { raw, encode } = encodedText(bytes);
    const mark = BYTE_ORDER_MARK.exec(raw)?.[0] ?? '';
    this.toBytes = (text) => encode(mark + text);
    this.lines = linesOf(raw.slice(mark.length));

    const kinds = kindsFor({ path, stamp: 'read' });
    if (kinds.length === 0) throw new Mistake('This file is not part of the website.');
    const names = kinds.flatMap(({ fields }) => Object.keys(fields));
    const parts = unlessItFails(path, () => fieldsIn(bytes, names));
    this.fields = parts?.fields ?? [];
    this.end = parts?.end ?? 0;
    this.kind = kindWith(this.fields, kinds);
    const filled = this.fields.filter((field) => !isBlank(field)).map(({ name }) => name);
    this.isForm =
      Boolean(parts?.hasAllFields) &&
      (this.end > 0 || !this.kind.fields[names[0]!]?.needed) &&
      new Set(filled).size === filled.length &&
      this.fields.every(({ name }) => Object.hasOwn(this.kind.fields, name)) &&
      Boolean(unlessItFails(path, () => filled.map((name) => this.values(name))));
  }

  /** The line on which the text starts, past the blank one that usually follows the fields. */
  get firstLine(): number {
    const hasGap =
      this.end > 0 && this.lines[this.end]?.text === '' && this.lines[this.end]!.ending;
    return this.end + (hasGap ? 2 : 1);
  }

  textFrom(line: number): string {
    return this.lines
      .slice(line - 1)
      .map(({ text }) => text)
      .join('\n');
  }

  values(name: string): string[] {
    const typed = this.typed(name);
    const field = this.kind.fields[name];
    return typed && field ? valuesOf(field, typed.lines) : [];
  }

  /** The file with these values. A field that they do not name, or do not change, is left alone. */
  with(fieldValues: FieldValues): Buffer {
    const edited = fieldValues[WHOLE_FILE]
      ? this.withText(1, fieldValues[WHOLE_FILE].join(''))
      : [...this.withFields(fieldValues), ...this.withBody(fieldValues[BODY]?.join(''))];
    const usual = this.lines.find(({ ending }) => /[\r\n]/.test(ending))?.ending ?? '\n';
    const ended = edited.map(
      ({ text, ending }, at) => text + (at < edited.length - 1 ? ending || usual : ''),
    );
    return this.toBytes(ended.join(''));
  }

  private typed(name: string): RawField | undefined {
    const named = this.fields.filter((field) => field.name === name);
    return named.find((field) => !isBlank(field)) ?? named[0];
  }

  private withText(firstLine: number, text: string): Line[] {
    const lines = this.lines.slice(firstLine - 1);
    const had = lines.map((line) => line.text);
    return reuseLines(lines, had, text.split(LINE_BREAK));
  }

  private withBody(text?: string): Line[] {
    if (text === undefined || text === this.textFrom(this.firstLine))
      return this.lines.slice(this.end);
    const gap = this.lines.slice(this.end, this.firstLine - 1);
    return [...gap, ...this.withText(this.firstLine, text)];
  }

  private withFields(fieldValues: FieldValues): Line[] {
    // Each line has its own slot, so that no edit moves the lines of another.
    const slots = this.lines.slice(0, this.end).map((line) => [line]);
    const added: Line[] = [];
    for (const [name, field] of Object.entries(this.kind.fields)) {
      const values = fieldValues[name] && tidy(field, fieldValues[name]);
      if (!values || values.join('\n') === this.values(name).join('\n')) continue;
      const typed = this.typed(name);
      const lines = this.fieldLines(name, values, typed);
      if (!typed) added.push(...lines);
      const places = typed ? [typed.line, ...typed.below] : [];
      for (const [at, place] of places.entries()) {
        slots[place - 1] = lines.slice(at, at < places.length - 1 ? at + 1 : undefined);
      }
    }
    const fence = { text: '---', ending: '' };
    if (this.end > 0) return [...slots.slice(0, -1).flat(), ...added, ...slots.at(-1)!];
    return added.length > 0 ? [fence, ...added, fence] : [];
  }

  private fieldLines(name: string, values: string[], typed?: RawField): Line[] {
    const field = this.kind.fields[name]!;
    const first = typed && this.lines[typed.line - 1]!;
    const start = (first && NAME_AND_COLON.exec(first.text)?.[0]) ?? `${name}:`;
    const note = NOTE_AFTER.exec(typed?.lines[0] ?? '')?.[0] ?? '';
    const below = typed?.below.map((line) => this.lines[line - 1]!) ?? [];
    const had = this.values(name);
    const isBulleted =
      holdsSeveral(field) &&
      had.length > 0 &&
      below.length === had.length &&
      below.every(({ text }) => BULLET.test(text));

    const inline = isBulleted && values.length > 0 ? undefined : inlineText(field, values);
    const opening = { text: start + (inline ? ` ${inline}` : ''), ending: first?.ending ?? '' };
    // The note gets a line of its own, as it would now be taken for part of the value.
    const notes = note ? [{ text: note.trim(), ending: '' }] : [];
    if (inline !== undefined) return [...notes, opening];
    const bullet = isBulleted ? BULLET.exec(below[0]!.text)![0] : `${/^\s*/.exec(start)![0]}  - `;
    const items = reuseLines(
      below,
      isBulleted ? had : [],
      values,
      (value) => bullet + scalar(value),
    );
    return [...notes, isBulleted ? first! : opening, ...items];
  }
}
