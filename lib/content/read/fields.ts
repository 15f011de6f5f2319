/** Checks a file's fields against those that its kind can have. */
import type { Control } from '@/lib/model/content-files';
import {
  attempt,
  LIMITS,
  Mistake,
  nearest,
  suggest,
  tooLong,
  type ReportProblem,
} from '../problems';
import { either, say, theField } from '../wording';
import type { Frontmatter } from './frontmatter';
import { readRawValue, type RawField, type RawValue } from './raw-fields';

/** How the editor's form shows a field. */
export interface InForm {
  control: Control;
  /** If its name, in words, will not do. */
  label?: string;
  /** Follows the help, where the control does not show what to write. */
  example?: string;
  /** The heading that it goes under. */
  group?: string;
  /** Its choices: these words, the courses' titles, or what other files of its kind say. */
  options?: readonly string[] | 'courses' | 'in use';
  /** What a visitor sees while it is not set. */
  whenEmpty?: string;
  /** True of one file only, so a copy starts without it. */
  notCopied?: boolean;
}

export interface Field<T> extends InForm {
  /** For the editor: shown in the guide, in starter files and when the field is missing. */
  help: string;
  /** What may be written, for the guide. */
  accepts: string;
  /** A field that is needed `to publish` may stay empty in a draft or a coming-soon course. */
  needed?: 'always' | 'to publish';
  /** The value when the field is left out, empty or wrong. */
  empty: T;
  read(raw: RawValue): T;
}

export type Schema = Record<string, Field<unknown>>;
export type Values<S extends Schema> = { [Name in keyof S]: S[Name]['empty'] };

export function needed<T>(base: Field<T>, when: Field<T>['needed'] = 'to publish'): Field<T> {
  return { ...base, needed: when };
}

export function inForm<T>(base: Field<T>, how: Partial<InForm>): Field<T> {
  return { ...base, ...how };
}

export function labelled<T>(label: string, base: Field<T>): Field<T> {
  return inForm(base, { label });
}

export function inGroup<S extends Schema>(group: string, schema: S): S {
  const entries = Object.entries(schema).map(([name, base]) => [name, inForm(base, { group })]);
  return Object.fromEntries(entries) as S;
}

export function isBlank({ lines }: RawField): boolean {
  const value = attempt(() => readRawValue(lines));
  return value !== undefined && /^[\s,]*$/.test(value.items?.join('') ?? value.text!);
}

export function emptyValues<S extends Schema>(schema: S): Values<S> {
  const entries = Object.entries(schema).map(([name, { empty }]) => [name, empty]);
  return Object.fromEntries(entries) as Values<S>;
}

const FILL_IN = 'Fill it in.';

/** The field's own rules come first, since most have a lower limit to name. */
function readField<T>(field: Field<T>, { lines }: RawField): T {
  const value = field.read(readRawValue(lines));
  const length = Math.max(...lines.map((line) => line.length));
  if (length <= LIMITS.fieldCharacters) return value;
  throw new Mistake(tooLong(length, LIMITS.fieldCharacters));
}

/** Reads every field that it can. One that is wrong is reported, and left empty. */
export function readFields<S extends Schema>(
  { fields: typed, hasAllFields }: Frontmatter,
  schema: S,
  report: ReportProblem,
): Values<S> {
  const values: Record<string, unknown> = emptyValues(schema);
  const seen = new Map<string, RawField>();
  const misspelt = new Set<string | undefined>();

  for (const field of typed) {
    const { name, line } = field;
    const earlier = seen.get(name);
    if (!Object.hasOwn(schema, name)) {
      const names = Object.keys(schema);
      misspelt.add(nearest(name, names));
      const advice = suggest(name, names, `This file can have: ${names.join(', ')}.`);
      report(line, `There is no field called "${name}" here. ${advice}`);
    } else if (earlier && !isBlank(earlier)) {
      // Files come with empty fields, and an editor may well add one that is already there.
      if (isBlank(field)) continue;
      const advice = 'Keep one and delete the other.';
      report(line, say`${theField(name)} is also on line ${String(earlier.line)}. ${advice}`, name);
    } else {
      seen.set(name, field);
      const read = (): unknown => (values[name] = readField(schema[name]!, field));
      attempt(read, (message) => report(line, message, name));
    }
  }

  const unfinished = values.draft || values.coming_soon;
  for (const [name, { needed, help }] of Object.entries(schema)) {
    const field = seen.get(name);
    if (!needed || (unfinished && needed === 'to publish')) continue;
    if (field && isBlank(field)) {
      const advice = either({ textEditor: `Fill it in: ${help}`, form: FILL_IN });
      report(field.line, say`${theField(name)} is empty. ${advice}`, name);
    }
    if (!field && hasAllFields && !misspelt.has(name)) {
      const textEditor = `Add "${name}:" between the two --- lines: ${help}`;
      report(1, say`${theField(name)} is missing. ${either({ textEditor, form: FILL_IN })}`, name);
    }
  }
  return values as Values<S>;
}
