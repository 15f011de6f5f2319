import { SAMPLE_TRANSLATION } from '@/lib/forms/test-support/samples';
import { classTasks } from '@/server/enrolment/class-tasks';
import { feeOf, owedBy } from '@/server/enrolment/money';
import * as steps from '@/server/enrolment/steps';
import { undoStep } from '@/server/enrolment/take-step';
import { cardLink } from '@/server/mail/letters';
import { fixtureManifest } from '@/server/test-support/fixture-site';
import { classIn, COSTS, startTerm } from '@/server/test-support/term';
import { until } from '@/server/test-support/until';

const CLASS = '/office/classes/spring';
const tasks = ({ store }) => classTasks(store).map(({ name, count }) => `${name} ${count}`);
const ROOMY = { places: 9 };

test('a moved class is told once to each person, by email or by text, and then leaves To do', async () => {
  const term = await startTerm(classIn(30, ROOMY));
  term.add('Ann');
  term.add('Bo');
  const cy = term.add('Cy', 'confirmed', { email: '' });
  expect(tasks(term)).toEqual([]);
  term.change({ classes: [classIn(37, ROOMY)] });
  expect(await term.toDo()).toContain('3 people not told.');

  const send = await term.open(`${CLASS}/message?about=change`);
  await send();
  // Another word for the same thing gets past the guard against a double tap.
  expect((await send({ again: 'yes' })).html).toContain('Had this message already: 3.');
  const mails = await term.smtp.waitForMails(2);
  expect(mails.map(({ to }) => to)).toEqual([['ann@example.org'], ['bo@example.org']]);
  expect(mails[0].text).toContain(classIn(37).label);
  expect(mails[0].raw).not.toContain('bo@example.org');
  await until(() => tasks(term).length === 0);
  expect(await term.toDo()).toContain('Messages to send by text');

  await (
    await term.open(`${cy.href}/text`)
  )();
  expect(await term.toDo()).toContain('Nobody is waiting');
  const [texted] = term.store.history.of(cy.read().id);
  expect(texted.what).toBe('Texted them about the change to their class');
  undoStep(term.store, cy, texted.id);
  expect(await term.toDo()).toContain('Messages to send by text');
});

test('a message or a text that was read before the class changed again is not sent', async () => {
  const term = await startTerm(classIn(30, ROOMY));
  const ann = term.add('Ann');
  term.change({ classes: [classIn(37, ROOMY)] });
  const sends = [
    await term.open(`${CLASS}/message?about=change`),
    await term.open(`${ann.href}/text`),
  ];
  term.change({ classes: [classIn(44, ROOMY)] });
  for (const send of sends) expect((await send()).status).toBe(409);
  expect(tasks(term)).toEqual(['change 1']);
});

test('an email that is refused becomes a text to send', async () => {
  const term = await startTerm(classIn(2, ROOMY));
  const ann = term.add('Ann');
  term.smtp.refuse = (phase) => (phase === 'recipient' ? '550 5.1.1 No such user' : undefined);
  expect(tasks(term)).toEqual(['reminder 1']);
  await (
    await term.open(`${CLASS}/message?about=reminder`)
  )();
  await until(() => ann.read().textDue);
  expect(await term.toDo()).toContain('Messages to send by text');
});

test.each([
  ['cancelled', [classIn(30, { cancelled: true })]],
  ['gone', []],
])(
  'a class that is %s stays on To do until each person is out of it and refunded',
  async (_, classes) => {
    const term = await startTerm();
    const ann = term.add('Ann');
    term.change({ classes });
    expect(tasks(term)).toEqual(['cancelled 1', 'move 1']);
    steps.move(term.store, ann, 'withdraw');
    expect(tasks(term)).toEqual([]);
    expect(await term.toDo()).toContain('Refund it, or keep it');
    const refund = await term.open(`${ann.href}/refund`);
    expect((await refund({ amount: '25' })).html).toContain('They have paid only £20.');
    await refund({ amount: '15' });
    expect(await term.toDo()).toContain('Refund it, or keep it');
    steps.keepMoney(term.store, ann);
    expect(await term.toDo()).toContain('Nobody is waiting');
    expect((await term.office.get('/office/payments')).html).toMatch(/Total.*£20.*£15.*£5/s);
  },
);

test('a free place goes to whoever came first, and is kept for them', async () => {
  const term = await startTerm();
  const [ann] = [term.add('Ann'), term.add('Bo')];
  expect(tasks(term)).toEqual(['mark full 2']);
  term.change({ classes: [classIn(30, { full: true })] });
  const [cy, di] = [term.add('Cy', 'waiting'), term.add('Di', 'waiting')];
  expect(tasks(term)).toEqual([]);
  steps.move(term.store, ann, 'withdraw');
  expect(await term.toDo()).toContain(`${cy.href}/offer`);
  await (
    await term.open(`${cy.href}/offer`)
  )();
  expect(tasks(term)).toEqual([]);
  steps.move(term.store, cy, 'withdraw');
  expect(await term.toDo()).toContain(`${di.href}/offer`);
  steps.move(term.store, di, 'withdraw');
  expect(tasks(term)).toEqual(['mark open 1']);
});

test('a text is in their language only if it has every word, with the English beside it', async () => {
  const { code, name } = SAMPLE_TRANSLATION;
  const own = {
    text_reminder: 'قريبا',
    starts: 'يبدأ',
    times: 'وقت',
    where: 'مكان',
    next_join: 'املأ',
    questions: 'اتصل',
  };
  const en = { text_reminder: 'Soon.', text_place: 'Confirmed.' };
  const term = await startTerm(classIn(2), { learnerWords: { en, [code]: own } });
  const { href } = term.add('Amal', 'confirmed', { email: '', language: name });
  const { html } = await term.office.get(`${href}/text`);
  expect(html).toMatch(/dir="rtl">قريبا.*What it says.*Soon\./s);
  const words = decodeURIComponent(/href="sms:07700900100\?body=([^"]*)"/.exec(html)[1]);
  expect(words).toMatch(/^قريبا/);
  expect(words).not.toContain('%20');
  expect((await term.office.get(`${href}/text?about=place`)).html).not.toContain('dir="rtl"');
});

test('a confirmed learner keeps their fee, and staff can reduce it with a reason and undo that', async () => {
  const term = await startTerm();
  const [ann, bo] = [term.add('Ann'), term.add('Bo', 'new')];
  term.change({ costs: { 'Security+': { ...COSTS, feePence: 15000 } } });
  expect([owedBy(ann.read()), owedBy(bo.read())]).toEqual([7000, 15000]);
  const save = await term.open(`${ann.href}/fee`);
  expect((await save({ amount: '50' })).status).toBe(422);
  await save({ amount: '50', reason: 'Hardship' });
  expect((await term.office.get(CLASS)).html).toContain('£20 paid of £50, £30 owed');
  undoStep(term.store, ann, term.store.history.of(ann.read().id)[0].id);
  expect(feeOf(ann.read())).toBe(9000);
});

test('a deposit gets the link for its own amount, or none', async () => {
  const record = (await startTerm()).add('Ann', 'new').read();
  const linkWith = (pence) =>
    cardLink(
      { ...fixtureManifest(), depositLinks: [{ pence, link: 'https://pay.example/a' }] },
      record,
    );
  expect(linkWith(2000)).toBe(`https://pay.example/a?client_reference_id=${record.reference}`);
  expect(linkWith(5000)).toBeUndefined();
});

test('outcomes never overwrite a colleague’s, and reach the report, the copy and To do', async () => {
  const term = await startTerm(classIn(-29, ROOMY));
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => term.add(name));
  expect(tasks(term)).toEqual(['outcomes 3']);
  const save = await term.open(`${CLASS}/outcomes`);
  steps.setOutcome(term.store, cy, 'left');
  await save({
    [ann.reference]: 'passed',
    [bo.reference]: '',
    [cy.reference]: '',
    rest: 'completed',
  });
  expect([ann, bo, cy].map(({ read }) => read().outcome)).toEqual(['passed', 'completed', 'left']);
  expect(tasks(term)).toEqual([]);

  const period = `from=${classIn(-29).starts}&to=${classIn(-29).starts}`;
  const report = async (more = '') =>
    (await term.office.get(`/office/report/download?${period}${more}`)).html;
  expect(await report()).toMatch(/"?3"?,"?2"?,"?1"?\r/);
  expect(await report('&share')).not.toMatch(/,"?[1-4]"?[,\r]/);
});

test('the register has names against sessions, and no way to reach anyone', async () => {
  const dates = { starts: '2099-01-05', ends: '2099-01-21', times: 'Mon and Wed, 10am to 1pm' };
  const term = await startTerm(classIn(30, dates));
  term.add('Ann');
  term.add('Bo', 'waiting');
  const main = (await term.office.get(`${CLASS}/register`)).html.split('<main')[1];
  expect(main.match(/scope="col"/g)).toHaveLength(7);
  expect(main).toContain('Ann O’Neill');
  expect(main).not.toMatch(/Bo O|07700|@example/);
});

test('a class keeps its people when its file is renamed', async () => {
  const term = await startTerm(classIn(30, ROOMY));
  const ann = term.add('Ann');
  term.change({ classes: [classIn(30, { ...ROOMY, name: 'renamed' })] });
  expect([ann.read().class.name, ann.read().answers.class, tasks(term)]).toEqual([
    'renamed',
    'renamed',
    [],
  ]);
});

test('word of a cancellation that has not gone is stopped when the class is put back on', async () => {
  const term = await startTerm(classIn(30, ROOMY));
  const cy = term.add('Cy', 'confirmed', { email: '' });
  term.change({ classes: [classIn(30, { cancelled: true })] });
  expect((await term.office.get(`${cy.href}/place`)).html).not.toContain('Dear Cy');
  await (
    await term.open(`${CLASS}/message?about=cancelled`)
  )({ text: 'Sorry, it is off.' });
  expect(cy.read().textDue).toEqual({ about: 'cancelled', words: 'Sorry, it is off.' });
  term.change({ classes: [classIn(30, ROOMY)] });
  expect(cy.read().textDue).toBeNull();
  expect((await term.office.get(cy.href)).html).toContain(
    'Stopped a text that was not ticked off, because their class is back on. It said: “Sorry, it is off.”',
  );
  // It may have been sent all the same.
  expect(tasks(term)).toEqual(['change 1']);
  for (const path of [`${cy.href}/text`, `${CLASS}/message?about=change`])
    expect((await term.office.get(path)).html).toContain('going ahead after all');
});

test('an email that has not gone is stopped when the class is cancelled, and the history says so', async () => {
  const term = await startTerm(classIn(30, ROOMY));
  const [ann, bo] = [term.add('Ann'), term.add('Bo', 'waiting')];
  term.smtp.refuse = () => '451 4.3.0 Try later';
  await (
    await term.open(`${CLASS}/message`)
  )({ text: 'Bring a pen.' });
  term.change({ classes: [classIn(30, { cancelled: true })] });
  const latest = ({ read }) => term.store.history.of(read().id)[0].what;
  expect(latest(ann)).toBe(
    'Stopped an email that had not gone (message to their class), because their class is not going ahead. It said: “Bring a pen.”',
  );
  expect(latest(bo)).not.toContain('Stopped');
  expect(term.store.outbox.latest(ann.read().id, 'class').state).toBe('cancelled');
});

test('confirming a place in a hidden class warns of what the learner will see', async () => {
  const term = await startTerm();
  const ann = term.add('Ann', 'new');
  term.change({ classes: [] });
  expect((await term.office.get(`${ann.href}/place`)).html).toContain(
    'their own page says that it is cancelled',
  );
  expect((await term.office.get(`/place/${ann.read().token}`)).html).toContain(
    'your class is cancelled',
  );
});

test('a class with no last day is not said for certain to have ended', async () => {
  const term = await startTerm(classIn(-2, { ...ROOMY, ends: undefined }));
  term.add('Ann');
  expect(await term.toDo()).toContain('It has no last day, so it is taken to have ended.');
});

test('after Back, a text or a refund that is recorded already is pointed out', async () => {
  const term = await startTerm(classIn(30, ROOMY));
  const [ann, bo] = [term.add('Ann'), term.add('Bo', 'new')];
  steps.recordPayment(term.store, bo, 'cash', 2000);
  steps.setFee(term.store, ann, 5000, 'Agreed, by text');
  for (const path of [`${ann.href}/refund`, `${ann.href}/text`, `${bo.href}/text?about=place`]) {
    const isWarned = async () =>
      (await term.office.get(path)).html.includes('already in their history');
    expect(await isWarned()).toBe(false);
    await (
      await term.open(path)
    )({ amount: '5' });
    expect(await isWarned()).toBe(true);
  }
});

test('someone who dropped out can be recorded as having left, and no move takes an outcome away', async () => {
  const term = await startTerm(classIn(-7, ROOMY));
  const ann = term.add('Ann');
  steps.move(term.store, ann, 'withdraw');
  await (
    await term.open(`${CLASS}/outcomes`)
  )({ [ann.reference]: 'left' });
  expect(() => steps.moveClass(term.store, ann, undefined)).toThrow('They have an outcome');
  expect(ann.read().outcome).toBe('left');
});

test('whoever lets an offer pass goes behind the others', async () => {
  const term = await startTerm(classIn(30, { places: 1, full: true }));
  const [cy, di] = [term.add('Cy', 'waiting'), term.add('Di', 'waiting')];
  steps.tell(term.store, cy, 'offer');
  steps.move(term.store, cy, 'wait');
  expect(await term.toDo()).toContain(`${di.href}/offer`);
});
