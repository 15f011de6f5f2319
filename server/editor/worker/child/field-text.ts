/** A field's values as a form holds them, and as a file does. */
import { parse, stringify } from 'yaml';
import { attempt } from '@/lib/content/problems';
import { readDate } from '@/lib/content/read/dates';
import { list } from '@/lib/content/read/field-types';
import type { Field } from '@/lib/content/read/fields';
import { readRawValue, type RawField } from '@/lib/content/read/raw-fields';
import { CONTROL, visibleText } from '@/lib/content/read/text';
import { dayOf } from '@/lib/model/dates';

const AS_TYPED = list('', '', String);
const ISO_DAY = /^\d{4}-\d\d-\d\d$/;

export function holdsSeveral({ control }: Pick<Field<unknown>, 'control'>): boolean {
  return control === 'list' || control === 'choices';
}

/** A field's lines as a form shows them. What the check refuses is shown as it was typed. */
export function valuesOf(field: Field<unknown>, lines: RawField['lines']): string[] {
  const raw = attempt(() => readRawValue(lines)) ?? { text: lines.join(' ') };
  const value = attempt(() => field.read(raw));
  if (holdsSeveral(field)) {
    const isWords = Array.isArray(value) && value.every((each) => typeof each === 'string');
    return isWords ? value : (attempt(() => AS_TYPED.read(raw)) ?? tidy(field, lines));
  }
  const [typed] = tidy(field, [raw.text ?? raw.items!.join(', ')]);
  if (!typed) return [];
  if (typeof value === 'boolean') return value ? ['yes'] : field.control === 'tick' ? [] : ['no'];
  if (field.control === 'date') return [attempt(() => readDate(typed).iso) ?? typed];
  return [field.control === 'choice' && typeof value === 'string' ? value : typed];
}

/** What a form sent, one line to a value, without anything that nobody can see. */
export function tidy(field: Pick<Field<unknown>, 'control'>, sent: string[]): string[] {
  const lines = sent.flatMap((text) => text.split(/[\n\r\v\u0085\u2028\u2029]+/));
  const values = lines
    .map((line) => visibleText(line.split(CONTROL).join('')).trim())
    .filter(Boolean);
  return holdsSeveral(field) || values.length < 2 ? values : [values.join(' ')];
}

function readsAs(text: string, value: string): boolean {
  try {
    const inYaml: unknown = parse(`a: ${text}`, { schema: 'failsafe', logLevel: 'error' }).a;
    return inYaml === value && readRawValue([text]).text === value;
  } catch {
    return false;
  }
}

/** The value gets quotes only if YAML, or our own reader, would otherwise take it for something else. */
export function scalar(value: string): string {
  const plain = stringify(value, { schema: 'failsafe', lineWidth: 0 }).trim();
  const ways = [plain, JSON.stringify(value)].filter((text) => !/^[|>]/.test(text));
  return ways.find((text) => readsAs(text, value)) ?? `'${value.replaceAll("'", "''")}'`;
}

/** What follows the colon. Undefined for a list that needs a line for each item. */
export function inlineText(field: Field<unknown>, values: string[]): string | undefined {
  const [value = ''] = values;
  if (!value) return field.control === 'tick' ? 'no' : '';
  if (!holdsSeveral(field)) {
    const isDay = field.control.startsWith('date') && ISO_DAY.test(value);
    return scalar(isDay && attempt(() => readDate(value)) ? dayOf(value).text : value);
  }
  const text = values.join(', ');
  const isPlain = values.every((each) => !each.includes(',') && scalar(each) === each);
  return isPlain && text.length < 200 && scalar(text) === text ? text : undefined;
}
