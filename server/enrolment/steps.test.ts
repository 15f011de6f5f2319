import { clearTraces, purgeUnlessInDoubt } from '../store/retention';
import { DAY, HOUR } from '../support/time';
import { fixtureManifest } from '../test-support/fixture-site';
import { onDisk, openStore } from '../test-support/in-process';
import { APPLICATION, enquiry } from '../test-support/posts';
import { isDuplicate } from './duplicates';
import { enter } from './enter';
import { followSite } from './follow-site';
import { shortfallOf } from './money';
import { receive } from './receive';
import * as steps from './steps';
import { canUndo, undoStep } from './take-step';
import { notReached, toDo } from './to-do';

const LETTER = { subject: 'Your deposit', text: 'Please pay.' };
const CLASS = { name: 'june', course: 'A+', label: '1 June', starts: '', until: '', full: false };
const card = (quoted?: string) =>
  ({ method: 'card', pence: 2000, currency: 'GBP', payer: 'Pat Payer', quoted }) as const;
const application = (changes = {}, more = {}) =>
  ({ form: 'application', answers: { ...APPLICATION, ...changes }, spam: false, ...more }) as const;

async function applied() {
  const { store, dataDir } = await openStore();
  const [{ reference }] = receive(store, [application({}, { browserId: 'one' })]);
  const act = { reference, who: 'Jo' };
  return { store, dataDir, act, form: () => store.submissions.find(reference)! };
}

test('every step can be undone, back to the form as it came', async () => {
  const { store, act, form } = await applied();
  const before = form();
  const taken = [
    steps.setOwner(store, act, 'Jo'),
    steps.markContacted(store, act),
    steps.correct(store, act, { sname: 'Neill' }),
    steps.moveClass(store, act, CLASS),
    steps.move(store, act, 'wait'),
    steps.reopen(store, act),
    steps.tell(store, act, 'deposit', LETTER),
    steps.recordPayment(store, act, 'cash', 2000),
    steps.tell(store, act, 'place', LETTER),
    steps.addNote(store, act, 'Needs step-free access'),
    steps.move(store, act, 'withdraw'),
    steps.setSpam(store, act, true),
  ];
  expect(form()).toMatchObject({ stage: 'withdrawn', paidPence: 2000, answers: { class: 'june' } });
  expect(() => undoStep(store, act, taken[1])).toThrow('a later step must be undone first');
  for (const id of taken.reverse()) undoStep(store, act, id);
  expect(form()).toEqual({ ...before, version: 23, answers: { ...APPLICATION, class: '' } });
  expect(store.history.of(before.id).some((entry) => canUndo(form(), entry))).toBe(false);
  expect(JSON.stringify(store.history.of(before.id))).not.toContain('step-free');
});

test('undoing stops an e-mail that has not gone, and owns up to one that has', async () => {
  const { store, act, form } = await applied();
  const mail = () => store.outbox.latest(form().id, 'deposit')!;
  undoStep(store, act, steps.tell(store, act, 'deposit', LETTER));
  expect(mail().state).toBe('cancelled');
  const asked = steps.tell(store, act, 'deposit', LETTER);
  store.outbox.record({ ...mail(), state: 'sent' });
  undoStep(store, act, asked);
  expect(store.history.of(form().id)[0].what).toContain('cannot be unsent');
});

test('a letter with the old dates is stopped by a move, and the office is reminded', async () => {
  const { store, act, form } = await applied();
  steps.tell(store, act, 'place', LETTER);
  expect(notReached(store)).toEqual([]);
  steps.moveClass(store, act, CLASS);
  expect(store.outbox.latest(form().id, 'place')!.state).toBe('cancelled');
  expect(notReached(store)).toEqual([form()]);
});

test("a colleague's or the visitor's change refuses a stale step, but never a note", async () => {
  const { store, act, form } = await applied();
  const stale = { ...act, who: 'Sam', version: form().version };
  steps.correct(store, act, { sname: 'Neill' });
  expect(() => steps.correct(store, stale, { sname: 'Nell' })).toThrow('Jo: Changed “Surname”');
  steps.addNote(store, stale, 'Rang twice');

  const opened = { ...act, version: form().version };
  receive(store, [application({}, { browserId: 'one' })]);
  expect(form()).toMatchObject({ version: opened.version, answers: { sname: 'Neill' } });
  receive(store, [application({ phone: '07700 900999' }, { browserId: 'one' })]);
  expect(() => steps.markContacted(store, opened)).toThrow('The sender: Changed');
});

test('a form sent again needs a reply again, but keeps its place', async () => {
  const { store, act, form } = await applied();
  steps.tell(store, act, 'place');
  receive(store, [application()]);
  expect(form()).toMatchObject({ stage: 'confirmed', doneAt: null });
});

test('an application taken by phone is stored once, and mails nobody', async () => {
  const { store } = await openStore();
  const post = application({ email: '' }, { source: 'phone', browserId: 'once' });
  const { reference } = enter(store, post, 'Jo');
  expect(enter(store, post, 'Jo')).toEqual({ reference, outcome: 'unchanged' });
  expect(() => steps.tell(store, { reference, who: 'Jo' }, 'place', LETTER)).toThrow('no email');
  steps.tell(store, { reference, who: 'Jo' }, 'place');
  expect([store.submissions.find(reference)!.stage, store.outbox.next()]).toEqual([
    'confirmed',
    undefined,
  ]);
  expect([...store.submissions.sentBy('')]).toEqual([]);
});

test('staff who go Back can mend an application, or enter the next person', async () => {
  const { store } = await openStore();
  const mended = { phone: '07700 900999' };
  for (const changes of [{}, mended, { fname: 'Rhys' }, mended]) {
    enter(store, application(changes, { source: 'phone', browserId: 'once' }), 'Jo');
  }
  expect([...store.submissions.all()]).toMatchObject([
    { answers: { fname: 'Siân', ...mended } },
    { answers: { fname: 'Rhys' } },
  ]);
});

test('going Back to fill in the blanks is a correction, and another course is a second record', async () => {
  const { store } = await openStore();
  const bare = { email: '', phone: '', address: '', postcode: '' };
  const outcomes = [
    bare,
    { language: 'Urdu' },
    {},
    { coursename: 'A+' },
    { email: 'x@example.org', phone: '0121 496 0999' },
  ].map(
    (changes) =>
      enter(store, application(changes, { source: 'walk-in', browserId: 'once' }), 'Jo').outcome,
  );
  expect(outcomes).toEqual(['new', 'corrected', 'corrected', 'second', 'next']);
});

test('going Back never undoes what a colleague has changed', async () => {
  const { store } = await openStore();
  const post = (changes) => application(changes, { source: 'walk-in', browserId: 'once' });
  const { reference } = enter(store, post({}), 'Jo');
  steps.moveClass(store, { reference, who: 'Sam' }, CLASS);
  expect(() => enter(store, post({ coursename: 'A+', postcode: 'B2 2BB' }), 'Jo')).toThrow(
    'changed since',
  );
});

test('a record that proves to be no duplicate, or no spam, is as it was', async () => {
  const { store, act, form } = await applied();
  steps.move(store, act, 'duplicate');
  steps.reopen(store, act);
  undoStep(store, act, steps.setSpam(store, act, true));
  expect(form()).toMatchObject({ stage: 'new', doneAt: null });
  expect(store.outbox.latest(form().id, 'sender').state).toBe('waiting');
});

test('a deposit that falls may be paid, and one that rises puts nobody in debt', async () => {
  const { store, act, form } = await applied();
  const setDeposit = (depositPence) =>
    followSite(store, { ...fixtureManifest(), costs: { 'Security+': { depositPence } } });
  // This payment has no note of what was asked, as in a database from an earlier release.
  steps.recordPayment(store, act, 'cash', 1500);
  store.db.exec("UPDATE submissions SET stage = 'asked'");
  const states = [2000, 5000, 1500, 5000].map((pence) => {
    setDeposit(pence);
    return `${form().stage} ${shortfallOf(form())}`;
  });
  expect(states).toEqual(['asked 500', 'asked 500', 'paid 0', 'paid 0']);
});

test('a name is found in any spelling of its letters, and a language by its English name', async () => {
  const { store } = await openStore();
  const names = ['Yıldız', 'كريم', 'Đặng', 'Søren', 'Strauß', 'O´Brien', 'أَحمد'];
  receive(
    store,
    names.map((sname) => enquiry({ fname: 'X', sname, email: 'x@example.org' })),
  );
  const found = (text) => store.lists.page({ text }).records.map(({ answers }) => answers.sname);
  const typed = ['yildiz', 'کریم', 'dang', 'soren', 'strauss', 'obrien', 'احمد'];
  expect(typed.map(found)).toEqual(names.map((name) => [name]));
  receive(store, [enquiry({ language: 'عربي' })]);
  expect(found('arabic')).toEqual(['Khan']);
});

test('erasing takes notes, history and payments, and a repeat does not bring them back', async () => {
  const { store, dataDir, act, form } = await applied();
  steps.addNote(store, act, 'Lives in a refuge');
  steps.tell(store, act, 'deposit', { subject: 'Hello', text: 'Dear Siân O’Neill' });
  steps.receiveCardPayment(store, 'cs_1', card(act.reference));
  store.delete([form()]);
  steps.receiveCardPayment(store, 'cs_1', card(act.reference));
  await clearTraces(store);
  expect(onDisk(dataDir)).not.toMatch(/refuge|neill|Pat Payer/i);
});

test('payments that match nothing age out, and dismissed ones sooner', async () => {
  const { store } = await openStore();
  const now = Date.now();
  for (const days of [400, 40, 39]) {
    steps.receiveCardPayment(store, `cs_${days}`, card(`${days}`), now - days * DAY);
  }
  store.payments.settle(store.payments.open()[1].id, now - 31 * DAY);
  purgeUnlessInDoubt(store, 365);
  expect(store.payments.open()).toMatchObject([{ quoted: '39' }]);
  expect(store.payments.lastSettled(9)).toEqual([]);
});

test('a person is found however their name, number or reference is typed', async () => {
  const { store, act } = await applied();
  receive(store, [enquiry({ phone: '+44 (0)121-496 0999' })]);
  const found = (text: string) =>
    store.lists.page({ text }).records.map(({ answers }) => answers.fname);
  const { reference } = act;
  for (const text of [
    ...['sian oneill', "O'NEILL, Siân", '07700 900 456', '+44 7700 900456', '٠٧٧٠٠٩٠٠٤٥٦'],
    ...['Sian.O’Neill+it@example.org ', reference.toLowerCase(), reference.slice(2)],
  ]) {
    expect([text, found(text)]).toEqual([text, ['Siân']]);
  }
  expect(found('0121 4960999')).toEqual(['Amina']);
  expect(['%', '_', '-', 'sian khan'].flatMap(found)).toEqual([]);
});

test('lists are filtered and paged, with the longest wait first and spam apart', async () => {
  const { store } = await openStore();
  const now = Date.now();
  for (let n = 0; n < 30; n++) receive(store, [application({ fname: `P${n}` })], now - n * HOUR);
  receive(store, [enquiry({}, true)]);
  const { lists } = store;
  const [oldest] = toDo(store, 'contact').records;
  expect(oldest.answers.fname).toBe('P29');
  steps.setOwner(store, { reference: oldest.reference, who: 'Jo' }, 'Jo');
  steps.move(store, { reference: oldest.reference, who: 'Jo' }, 'waive');
  expect([toDo(store, 'contact').total, toDo(store, 'confirm').total]).toEqual([29, 1]);
  expect(lists.page({}, 2)).toMatchObject({ total: 30, records: { length: 5 } });
  const filters = [{ owner: 'Jo' }, { owner: null }, { spam: true }, { course: 'A+' }];
  expect(filters.map((filter) => [...lists.matching(filter)].length)).toEqual([1, 29, 1, 0]);
});

test("a second form for one course is a duplicate, but a caseworker's client is not", async () => {
  const { store, form } = await applied();
  receive(store, [
    application({ fname: 'SIAN', email: 'work@example.org', phone: '+447700900456' }),
    application({ fname: 'Bea' }),
    application({ coursename: 'A+' }),
  ]);
  const related = store.lists.related(form());
  expect(related.map((other) => isDuplicate(form(), other))).toEqual([false, false, true]);
});

test('a long list, read on another thread, gives the same pages', async () => {
  const { store, db } = await openStore();
  receive(store, [enquiry()]);
  db.exec("UPDATE sqlite_sequence SET seq = 50000 WHERE name = 'submissions'");
  for (let i = 0; i < 30; i++) receive(store, [enquiry({ email: `${i}@example.org` })], 1e12 - i);
  for (const filter of [{}, { text: 'khan', owner: null }, { text: "no'body" }]) {
    for (const page of [1, 2]) {
      expect(await store.lists.pageInBackground(filter, page)).toEqual(
        store.lists.page(filter, page),
      );
    }
  }
});
