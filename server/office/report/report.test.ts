import { addRecord } from '@/server/enrolment/save';
import * as steps from '@/server/enrolment/steps';
import { startSite } from '@/server/test-support/in-process';
import { signIn } from '@/server/test-support/office';
import { APPLICATION, enquiry } from '@/server/test-support/posts';
import { usualPeriods } from './periods';

const SUMMER = 'from=2025-06-01&to=2025-07-31';

async function siteWithForms() {
  const site = await startSite({ RETENTION_DAYS: '36500' });
  const { store } = site;
  function add(time: string, changes = {}, spam = false) {
    const post = { form: 'application', answers: { ...APPLICATION, ...changes }, spam } as const;
    return addRecord(store, post, Date.parse(time));
  }
  // In summer, a day in Birmingham starts at 23:00 UTC.
  add('2025-05-31T22:59Z');
  add('2025-05-31T23:00Z', { postcode: 'b128qt', education: 'University' });
  add('2025-06-30T23:30Z', { postcode: 'ask Siân', coursename: 'A+' });
  add('2025-07-31T23:00Z');
  add('2025-07-10T12:00Z', {}, true);
  steps.move(store, { reference: add('2025-07-10T12:00Z'), who: 'Jo' }, 'duplicate');
  addRecord(store, enquiry(), Date.parse('2025-07-10'));
  for (let i = 0; i < 6; i++)
    steps.tell(store, { reference: add('2025-07-15'), who: 'Jo' }, 'place');
  return signIn(site);
}

test('it counts the applications in the dates, by the office’s clock, with no names', async () => {
  const office = await siteWithForms();
  const { html: csv } = await office.get(`/office/report/download?${SUMMER}`);
  expect(csv.replaceAll('"', '').trim().split('\r\n')).toEqual([
    'by,group,applied,confirmed',
    'Total,All,8,6',
    'Month,June 2025,1,0',
    'Month,July 2025,7,6',
    'Course,Security+,7,6',
    'Course,A+,1,0',
    'Employment,Prefer not to say,8,6',
    'Education,Not given,7,6',
    'Education,University,1,0',
    'How they heard,Not given,8,6',
    'Postcode district,B1,6,6',
    'Postcode district,B12,1,0',
    'Postcode district,No UK postcode,1,0',
  ]);
  const { html } = await office.get(`/office/report?${SUMMER}`);
  expect(html).toMatch(/1 June 2025 to 31 July 2025.*75%.*B12/);
  expect(html).not.toMatch(/Siân|Neill/i);
});

test('the version to share is masked on the page and in its download', async () => {
  const office = await siteWithForms();
  const { html } = await office.get(`/office/report?${SUMMER}&share=yes`);
  const link = /href="([^"]*download[^"]*)"/.exec(html)![1].replaceAll('&amp;', '&');
  const { html: csv } = await office.get(link);
  for (const text of [html, csv]) expect(text).not.toMatch(/B12|University/);
  expect(csv).toContain('"July 2025","hidden","hidden"');
});

test.each([
  ['from=2025-02-30&to=2025-03-01', 422, 'two real dates'],
  ["from=2025-01-01'--", 422, 'two real dates'],
  ['from=2025-03-01&to=2025-02-01', 422, 'must come before'],
  ['from=0025-01-01&to=9999-12-31', 200, '1 January 2020 to'],
  ['from=2024-01-01&to=2024-01-01', 200, 'Nobody applied'],
])('%s gets %i, "%s"', async (query, status, words) => {
  const answer = await (await siteWithForms()).get(`/office/report?${query}`);
  expect(answer).toMatchObject({ status, html: expect.stringContaining(words) });
});

test.each([
  ['2027-01-01', '2026-10-01', '2026-12-31'],
  ['2027-06-30', '2027-01-01', '2027-03-31'],
])('on %s, last quarter is %s to %s', (today, from, to) => {
  expect(usualPeriods(today)).toContainEqual({ label: 'Last quarter', from, to });
});
