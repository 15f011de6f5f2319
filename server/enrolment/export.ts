import { fieldsOf } from '@/lib/forms/definitions';
import type { Submission } from '../store/submissions';
import { csvLine } from '../support/csv';
import { ukTime } from '../support/time';

type Exporter = (submissions: Iterable<Submission>) => Generator<string>;

const PROGRESS = ['stage', 'owner', 'paid', 'source'];

/** The call-back form's own. They came later, and a new column goes last. */
const LATER_FIELDS = ['name', 'language'];

/** `paid` is in pounds. */
function progressOf({ stage, owner, paidPence, source }: Submission): Record<string, unknown> {
  return { stage, owner, paid: paidPence / 100, source };
}

function* asJson(submissions: Iterable<Submission>): Generator<string> {
  let separator = '';
  yield '[';
  for (const record of submissions) {
    const { reference, form, receivedAt, doneAt, spam, answers } = record;
    const received = new Date(receivedAt);
    const done = doneAt && new Date(doneAt);
    yield `${separator}\n${JSON.stringify({ reference, form, received, done, spam, ...answers, ...progressOf(record) })}`;
    separator = ',';
  }
  yield '\n]\n';
}

/** The enquiry's fields, then those that only the application has. */
const FIELDS = [
  ...new Set([...fieldsOf('enquiry'), ...fieldsOf('application')].map(({ name }) => name)),
  'class',
];

/** Excel drops the zero from 07700900123 and 01234, and reads 12/3 as a date. */
function keptAsText(name: string, answer = ''): string {
  if (name === 'phone') return answer.replace(/^(?=\(?[\d.]+\)?$).{5}/, '$& ');
  return /^(0\d+|\d{12,}|\d+([-/:]\d+)+)$/.test(answer) ? `'${answer}` : answer;
}

function* asCsv(submissions: Iterable<Submission>): Generator<string> {
  // Without a byte-order mark, Excel garbles every letter that is not English.
  yield `\uFEFF${csvLine(['reference', 'form', 'received', 'done', 'spam', ...FIELDS, ...PROGRESS, ...LATER_FIELDS])}`;
  for (const record of submissions) {
    const { reference, form, receivedAt, doneAt, spam, answers } = record;
    const facts = [ukTime(receivedAt), doneAt ? ukTime(doneAt) : '', spam ? 'yes' : 'no'];
    const cell = (name: string): string => keptAsText(name, answers[name]);
    const progress = progressOf(record);
    yield csvLine([
      reference,
      form,
      ...facts,
      ...FIELDS.map(cell),
      ...PROGRESS.map((name) => `${progress[name] ?? ''}`),
      ...LATER_FIELDS.map(cell),
    ]);
  }
}

export const EXPORTERS = new Map<string, Exporter>([
  ['json', asJson],
  ['csv', asCsv],
]);
