import { receive } from '@/server/enrolment/receive';
import * as steps from '@/server/enrolment/steps';
import { clearTraces, purge } from '@/server/store/retention';
import { onDisk, startSite } from '@/server/test-support/in-process';
import { signIn } from '@/server/test-support/office';
import { APPLICATION, enquiry } from '@/server/test-support/posts';

const EMAIL = 'zuleika@example.org';
/** One word in each place where something is held on her. */
const HERS = [
  'Zuleika',
  'Oldstreet',
  'Midstreet',
  'Newstreet',
  'Asthma',
  'Letterwords',
  'Cardname',
  'Strayname',
  'ZE29',
];

async function withZuleika() {
  const site = await startSite();
  const { store } = site;
  const answers = { ...APPLICATION, fname: 'Zuleika', email: EMAIL, postcode: 'ZE29 9AA' };
  const [{ reference }] = ['Oldstreet', 'Midstreet'].flatMap((address) =>
    receive(store, [{ form: 'application', answers: { ...answers, address }, spam: false }]),
  );
  const act = { reference, who: 'Jo' };
  steps.correct(store, act, { address: 'Newstreet' });
  steps.addNote(store, act, 'Asthma');
  steps.tell(store, act, 'deposit', { subject: 'Deposit', text: 'Letterwords' });
  const card = { method: 'card', pence: 2000, currency: 'GBP', email: EMAIL } as const;
  steps.receiveCardPayment(store, 'one', { ...card, payer: 'Cardname', quoted: reference });
  steps.receiveCardPayment(store, 'two', { ...card, payer: 'Strayname' });
  const [brother] = receive(store, [enquiry({ fname: 'Brother', email: EMAIL })]);
  const chosen = { form: reference, payment: '2' };
  return { ...site, act, brother, chosen, office: await signIn(site) };
}

const sealIn = (html: string) => /name="seal" value="(.*?)"/.exec(html)![1];
const tracesIn = (dataDir: string) =>
  HERS.filter((word) => RegExp(word, 'i').test(onDisk(dataDir)));

test('a search offers all that may be theirs, and keeps the name out of the address', async () => {
  const { office, chosen } = await withZuleika();
  const { location } = await office.post('/office/people', { text: 'Zuleika' });
  expect(location).toMatch(/^\/office\/people\?search=[\da-f]+$/);
  for (const path of [location, `/office/people?form=${chosen.form}`]) {
    expect((await office.get(path)).html).toMatch(/(?=.*Zuleika O)(?=.*Brother).*Strayname/);
  }
  expect((await office.get('/office/people/erase')).html).toContain('Nothing was ticked');
});

test('the copy holds everything in the ticked records, and nothing from the others', async () => {
  const { office, chosen } = await withZuleika();
  const { html } = await office.get(`/office/people/copy?${new URLSearchParams(chosen)}`);
  expect(HERS.filter((word) => !html.includes(word))).toEqual([]);
  expect(html).not.toContain('Brother');
});

test('erasing takes only what was previewed, and leaves no trace of it in the files', async () => {
  const { office, chosen, store, act, stored, brother, dataDir } = await withZuleika();
  const preview = await office.get(`/office/people/erase?${new URLSearchParams(chosen)}`);
  steps.addNote(store, act, 'She has changed her mind');
  const stale = await office.post('/office/people/erase', {
    ...chosen,
    seal: sealIn(preview.html),
  });
  expect(stale.status).toBe(409);
  expect(tracesIn(dataDir)).toEqual(HERS);

  const again = { ...chosen, seal: sealIn(stale.html) };
  expect((await office.submit('/office/people/erase', again)).html).toContain('Erased 2 records');
  expect(stored()).toMatchObject([{ reference: brother.reference }]);
  expect(tracesIn(dataDir)).toEqual(['Zuleika']); // Her brother's form used her address.
  expect((await office.submit('/office/people/erase', again)).html).toContain('Erased 2 records');
  expect((await office.post('/office/people/erase', chosen)).html).toContain('erased already');
});

test('forms that come of age leave no trace of their notes, history or payments', async () => {
  const { store, stored, dataDir } = await withZuleika();
  store.facts.set('retention-days', 1);
  purge(store, stored(), Date.now() + 2 * 86_400_000);
  await clearTraces(store);
  expect(tracesIn(dataDir)).toEqual([]);
});

test('the list downloads as it is filtered, every page of it, with no formula', async () => {
  const { office, store } = await withZuleika();
  receive(
    store,
    Array.from({ length: 150 }, (_, i) => enquiry({ fname: '=Many', email: `${i}@example.org` })),
  );
  const { html } = await office.submit('/office/forms', { search: 'many' });
  const csv = await office.get(/href="([^"]*download[^"]*)"/.exec(html)![1]);
  expect(csv.headers.get('content-disposition')).toMatch(
    /^attachment; filename="forms-[\d-]+\.csv"$/,
  );
  expect(csv.html.match(/"'=Many"/g)).toHaveLength(150);
  expect(csv.html).not.toContain('Zuleika');
});
