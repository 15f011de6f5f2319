/** The office never says that something happened when it did not. */
import { receive } from '@/server/enrolment/receive';
import * as steps from '@/server/enrolment/steps';
import { addDays, today } from '@/lib/model/dates';
import { wordsIn } from '@/server/editor/test-support/editor';
import { fixtureManifest, writeFixtureSite } from '@/server/test-support/fixture-site';
import { closeAfterTest, run, startSite } from '@/server/test-support/in-process';
import { signIn } from '@/server/test-support/office';
import { APPLICATION, CALLBACK, enquiry } from '@/server/test-support/posts';
import { startSmtp } from '@/server/test-support/smtp-server';
import { until } from '@/server/test-support/until';

const day = (starts) => ({
  course: 'A+',
  label: `From ${starts}`,
  starts,
  until: starts,
  full: false,
});
const hidden = (name, html) => RegExp(`name="${name}" value="([^"]*)"`).exec(html)[1];
const LETTER = { subject: 'Welcome', text: 'See you soon.' };

async function openOffice(env = {}) {
  const manifest = fixtureManifest();
  manifest.costs = { 'A+': { fee: '£90', deposit: '£20', depositPence: 2000 } };
  manifest.classes = [
    { ...day('2099-06-01'), name: 'june-file', places: 3 },
    { ...day(addDays(today(), -10).iso), name: 'begun' },
  ];
  manifest.forms.payment.link = 'https://buy.stripe.com/x';
  const site = await startSite(env, writeFixtureSite({}, manifest));
  const jo = await signIn(site, 'Jo Smith');
  function open(post) {
    const [{ reference }] = receive(site.store, [post]);
    const href = `/office/forms/${reference}`;
    const record = () => site.store.submissions.find(reference);
    const send = (to, fields = {}) =>
      jo.submit(`${href}/${to}`, { version: `${record().version}`, ...fields });
    const step = async (to, fields) => wordsIn((await send(to, fields)).html);
    const read = async (to = '') => wordsIn((await jo.get(href + to)).html);
    return { reference, href, record, send, step, read, act: { reference, who: 'Sam' } };
  }
  const apply = (changes = {}) =>
    open({
      form: 'application',
      answers: { ...APPLICATION, coursename: 'A+', class: 'june-file', ...changes },
      spam: false,
    });
  return { ...site, jo, open, apply };
}

test('a note is saved with any button, once, and stays in its box if the step is refused', async () => {
  const { apply, store, jo } = await openOffice();
  const { step, send, record, href, act } = apply();
  const notes = () => store.history.of(record().id).flatMap(({ note }) => note ?? []);
  const typed = { after: '0', note: 'Rang at ten' };
  expect(await step('step', { ...typed, do: 'contacted' })).toContain(
    'Marked as contacted. Your note is saved too',
  );
  await step('note', typed);
  expect(await step('step', { note: 'Wants evenings', do: 'deposit' })).toMatch(
    /Your note is saved.*Ask for the deposit/,
  );
  expect(notes()).toEqual(['Wants evenings', 'Rang at ten']);

  const version = `${record().version}`;
  steps.setOwner(store, act, 'Sam');
  const refused = await send('step', { version, note: 'Not lost', do: 'withdraw' });
  expect([refused.status, notes().length]).toEqual([409, 2]);
  expect(refused.html).toContain('Not lost</textarea>');
  expect((await jo.get(href)).html).not.toMatch(/<a [^>]*>(Ask for the deposit|Correct an answer)/);
});

test('a fourth person in a class of three is flagged, on the record and when confirming', async () => {
  const { apply } = await openOffice();
  const people = ['Al', 'Bo', 'Cy', 'Di'].map((fname) => apply({ fname }));
  for (const { step } of people.slice(0, 3)) {
    expect(await step('payment', { amount: '20' })).not.toContain('is full');
  }
  expect(await people[3].step('payment', { amount: '20' })).toContain('Their class is full');
  expect(await people[3].read('/place')).toContain('Their class is full');
});

test('a shortfall shows until it is paid or waived, even once the place is confirmed', async () => {
  const { apply } = await openOffice();
  for (const settle of [
    ['payment', { amount: '15' }],
    ['step', { do: 'waive' }],
  ]) {
    const { step, read, record } = apply({ fname: settle[0] });
    const page = await step('payment', { amount: '5' });
    expect(page).toMatch(/paid £5 of the £20 deposit.*Ask for the rest.*Waive the rest/);
    expect(page).not.toContain('Deposit paid');
    const letter = await read('/deposit');
    expect([letter.includes('Still to pay: £15'), letter.includes('buy.stripe')]).toEqual([
      true,
      false,
    ]);
    expect(await step('place', { by: 'hand' })).toContain('£15 is still to pay');
    expect(await step('deposit', { by: 'hand' })).toContain('Asked for the last £15');
    expect(await step(...settle)).not.toContain('still to pay');
    expect(record().stage).toBe('confirmed');
  }
});

test('a waiver outlasts the waiting list', async () => {
  const { step, record } = (await openOffice()).apply();
  for (const name of ['waive', 'wait', 'reopen']) await step('step', { do: name });
  expect(record().stage).toBe('waived');
});

test('a class with no end date can be joined after it has started, and none is shown by its file’s name', async () => {
  const { apply, jo } = await openOffice();
  const { read, step } = apply();
  expect(await read('/class')).toContain(`From ${addDays(today(), -10).iso}`);
  expect(await step('class', { class: 'june-file' })).toContain('You have not changed their class');
  const words = (await jo.get('/office/forms/download?words=yes')).html;
  expect(words).toMatch(/^"Reference","Kind of form".*"Surname".*"A\+, From 2099-06-01","New"/s);
  expect(words + (await read())).not.toContain('june-file');
  expect((await jo.get('/office/forms/download')).html).toMatch(
    /^"reference","form".*"june-file","new"/s,
  );
});

test('confirming says whether the email went, in plain words', async () => {
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  const { apply, store } = await openOffice({ SMTP_URL: smtp.url });
  const sent = await apply().send('place', LETTER);
  expect(sent.html).toMatch(/notice-good[^]*?Confirmed the place.*The email has gone/);

  smtp.refuse = (phase, to) => (to === 'gone@example.org' ? '550 5.1.1 No such user' : undefined);
  const bounced = apply({ fname: 'Bo', email: 'gone@example.org' });
  await bounced.step('step', { do: 'contacted' });
  await until(() => store.outbox.latest(bounced.record().id, 'sender').state === 'refused');
  expect(await bounced.read('/place')).toContain('check their email address');
  const [top] = (await bounced.step('place', LETTER)).split('Notes and history');
  expect(top).toContain('Confirmed the place. Our last email to them was refused');
  expect(top).not.toMatch(/EENVELOPE|550/);

  await smtp.stop();
  const { html } = await apply({ fname: 'Cy' }).send('place', LETTER);
  expect(wordsIn(html)).toContain('Confirmed the place. The email is not sent yet');
  expect(html).not.toContain('notice-good');
});

test('an enquiry becomes an application, which Back can mend, and a language can be added later', async () => {
  const { open, jo, stored } = await openOffice();
  const { href, read, step } = open(enquiry());
  expect(await read()).toContain('Turn into an application');
  const { html } = await jo.get(`${href}/application`);
  expect(html).toContain('value="amina@example.org"');
  const typed = {
    submission_id: hidden('submission_id', html),
    fname: 'Amina',
    sname: 'Khan',
    coursename: 'A+',
  };
  expect(await step('application', typed)).toMatch(
    /Give them their reference.*first sent an enquiry/,
  );
  expect(await step('application', { ...typed, phone: '07700 900123' })).toContain(
    'This changed the application',
  );
  await step('application', { ...typed, fname: 'Yusuf' });
  expect(await step('application', { ...typed, submission_id: 'another-screen' })).toContain(
    'already become',
  );
  expect(stored().map(({ stage, answers }) => `${answers.fname} ${stage}`)).toEqual([
    'Amina answered',
    'Amina contacted',
    'Yusuf contacted',
  ]);

  const was = hidden('was', (await jo.get(`${href}/answers`)).html).replaceAll('&amp;', '&');
  expect(await step('answers', { was, language: 'عربي' })).toContain('Speaks Arabic');
});

test.each(['screen', 'command'])('linked records are erased together, by %s', async (how) => {
  const { open, jo, stored, dataDir } = await openOffice();
  const { step, record } = open({ form: 'callback', answers: CALLBACK, spam: false });
  await step('application', { fname: 'Amina', sname: 'Khan', coursename: 'A+' });
  const form = record().became;
  if (how === 'command') await run(dataDir, 'erase', form, '--yes');
  else {
    const { html } = await jo.get(`/office/people/erase?form=${form}`);
    expect(html).toContain('Erase these 2 records?');
    await jo.post('/office/people/erase', { form, seal: hidden('seal', html) });
  }
  expect(stored()).toEqual([]);
});
