import { readFileSync } from 'node:fs';
import { fieldsOf, FORM_NAMES } from '@/lib/forms/definitions';
import { CSV_COLUMNS } from './export';

test('the released columns keep their places', () => {
  const [header] = readFileSync('server/test-support/release-2/export.csv', 'utf8').split('\r\n');
  const released = header.match(/[\w/]+/g)!;
  expect(CSV_COLUMNS.slice(0, released.length)).toEqual(released);
});

test('every question has a column (if not, add its name to the end of CSV_COLUMNS)', () => {
  const questions = FORM_NAMES.flatMap(fieldsOf).map(({ name }) => name);
  expect(questions.filter((name) => !CSV_COLUMNS.includes(name))).toEqual([]);
});
