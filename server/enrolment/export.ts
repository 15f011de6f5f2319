import { fieldsOf, FORM_NAMES } from '@/lib/forms/definitions';
import type { Submission } from '../store/submissions';
import { csvLine } from '../support/csv';
import { ukTime } from '../support/time';
import { classInWords, FORM_TITLES } from './describe';
import { feeOf, owedBy } from './money';
import { STAGES } from './stages';

type Exporter = (records: Iterable<Submission>) => Generator<string>;

/**
 * People's spreadsheets rely on this order, so a new column always goes last. Each is one of
 * `factsOf`, or else the name of a question. A test fails if any question has no column.
 */
export const CSV_COLUMNS = [
  'reference',
  'form',
  'received',
  'done',
  'spam',
  'fname',
  'sname',
  'email',
  'phone',
  'text',
  'coursename',
  'experience',
  'address',
  'town/city',
  'postcode',
  'country',
  'employment',
  'education',
  'howdidyouhear',
  'class',
  'stage',
  'owner',
  'paid',
  'source',
  'name',
  'language',
  'fee',
  'owed',
  'outcome',
  'topic',
  'given',
];

function poundsOf(pence: number | undefined): number | undefined {
  return pence === undefined ? undefined : pence / 100;
}

function* asJson(records: Iterable<Submission>): Generator<string> {
  let separator = '';
  yield '[';
  for (const record of records) {
    const { reference, form, receivedAt, doneAt, spam, answers, stage, owner, source } = record;
    const received = new Date(receivedAt);
    const done = doneAt && new Date(doneAt);
    const paid = record.paidPence / 100;
    const row = { reference, form, received, done, spam, ...answers, stage, owner, paid, source };
    const later = {
      fee: poundsOf(feeOf(record)),
      owed: feeOf(record) === undefined ? undefined : poundsOf(owedBy(record)),
      outcome: record.outcome ?? undefined,
      given: record.isGiven || undefined,
    };
    yield `${separator}\n${JSON.stringify({ ...row, ...later })}`;
    separator = ',';
  }
  yield '\n]\n';
}

/** The cells that are not answers. */
function factsOf(record: Submission): Record<string, string> {
  return {
    reference: record.reference,
    form: record.form,
    received: ukTime(record.receivedAt),
    done: record.doneAt ? ukTime(record.doneAt) : '',
    spam: record.spam ? 'yes' : 'no',
    stage: record.stage,
    owner: record.owner ?? '',
    paid: String(record.paidPence / 100),
    source: record.source ?? '',
    fee: String(poundsOf(feeOf(record)) ?? ''),
    owed: feeOf(record) === undefined ? '' : String(owedBy(record) / 100),
    outcome: record.outcome ?? '',
    given: record.isGiven ? 'yes' : '',
  };
}

/** Excel drops the zero from 07700900123 and 01234, and reads 12/3 as a date. */
function keptAsText(name: string, answer = ''): string {
  if (name === 'phone') return answer.replace(/^(?=\(?[\d.]+\)?$).{5}/, '$& ');
  return /^(0\d+|\d{12,}|\d+([-/:]\d+)+)$/.test(answer) ? `'${answer}` : answer;
}

function* csvOf(
  records: Iterable<Submission>,
  headings: string[],
  cellsOf: typeof factsOf,
): Generator<string> {
  // Without a byte-order mark, Excel garbles every letter that is not English.
  yield `\uFEFF${csvLine(headings)}`;
  for (const record of records) {
    const facts = cellsOf(record);
    yield csvLine(CSV_COLUMNS.map((name) => facts[name] ?? keptAsText(name, record.answers[name])));
  }
}

function asCsv(records: Iterable<Submission>): Generator<string> {
  return csvOf(records, CSV_COLUMNS, factsOf);
}

/** Every other column is headed by its question. */
const HEADINGS: Record<string, string> = {
  reference: 'Reference',
  form: 'Kind of form',
  received: 'Received',
  done: 'First dealt with',
  spam: 'Spam',
  text: 'Message',
  class: 'Class',
  stage: 'Stage',
  owner: 'Taken on by',
  paid: 'Paid (£)',
  source: 'How it came',
  name: 'Name (call-back requests)',
  language: 'Language',
  fee: 'Fee (£)',
  owed: 'Still to pay (£)',
  outcome: 'Outcome',
  given: 'Given',
};
const SOURCES = { website: 'Website', phone: 'By phone', 'walk-in': 'In person' };

/** The same columns for people to read, with the office's words in place of the stored names. */
export function asCsvInWords(records: Iterable<Submission>): Generator<string> {
  const questions = FORM_NAMES.flatMap(fieldsOf);
  const headings = CSV_COLUMNS.map(
    (column) => HEADINGS[column] ?? questions.find(({ name }) => name === column)!.label,
  );
  return csvOf(records, headings, (record) => ({
    ...factsOf(record),
    form: FORM_TITLES[record.form],
    class: record.form === 'application' ? classInWords(record) : '',
    stage: STAGES[record.stage].label,
    source: SOURCES[record.source ?? 'website'],
  }));
}

export const EXPORTERS = new Map<string, Exporter>([
  ['json', asJson],
  ['csv', asCsv],
]);
