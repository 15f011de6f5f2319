import { receive } from '@/server/enrolment/receive';
import * as steps from '@/server/enrolment/steps';
import { fixtureManifest, writeFixtureSite } from '@/server/test-support/fixture-site';
import { closeAfterTest, startSite } from '@/server/test-support/in-process';
import { signIn } from '@/server/test-support/office';
import { APPLICATION, enquiry } from '@/server/test-support/posts';
import { startSmtp } from '@/server/test-support/smtp-server';
import { until } from '@/server/test-support/until';
import { dialHref } from './hrefs';

const CLASS = {
  course: 'A+',
  label: 'Monday 1 June 2099',
  starts: '2099-06-01',
  until: '2099-06-01',
};

async function openOffice(env = {}, answers = {}) {
  const manifest = fixtureManifest();
  manifest.classes = [{ ...CLASS, name: 'June & on', full: false, places: 1, where: 'Room 2' }];
  manifest.forms.options.coursename.options[2].noDeposit = true;
  const site = await startSite(env, writeFixtureSite({}, manifest));
  const [{ reference }] = receive(site.store, [
    { form: 'application', answers: { ...APPLICATION, ...answers }, spam: false },
  ]);
  const jo = await signIn(site, 'Jo Smith');
  const href = `/office/forms/${reference}`;
  const form = () => site.store.submissions.find(reference)!;
  const step = (to: string, fields = {}) =>
    jo.submit(`${href}/${to}`, { version: `${form().version}`, ...fields });
  return { ...site, jo, href, form, step, act: { reference, who: 'Sam' } };
}

test('a searched name, and the name of a member of staff, stay out of the address', async () => {
  const { jo, step, store } = await openOffice();
  receive(store, [enquiry()]);
  await step('step', { do: 'take' });
  const { location } = await jo.post('/office/forms', { search: 'sian', owner: 'Jo Smith' });
  expect(location).not.toMatch(/sian|smith/i);
  const { html } = await jo.get(location!);
  expect([html.includes('O’Neill'), html.includes('Amina')]).toEqual([true, false]);
  expect((await jo.get('/office/forms?search=forgotten')).status).toBe(410);
});

test("a refused correction keeps what was typed, and saving it keeps a colleague's too", async () => {
  const { jo, href, store, act, form, step } = await openOffice();
  const was = `${new URLSearchParams(APPLICATION)}`;
  const typed = { ...APPLICATION, was, version: '0', phone: '07700 900777' };
  steps.correct(store, act, { sname: 'Neill' });
  const { status, html } = await jo.post(`${href}/answers`, typed);
  expect(status).toBe(409);
  expect(html).toMatch(/Sam: Changed.*value="Neill".*value="07700 900777"/s);
  expect((await step('answers', { was, email: 'nonsense' })).status).toBe(422);
  await step('answers', { ...typed, version: '1' });
  expect(form().answers).toMatchObject({ sname: 'Neill', phone: '07700 900777' });
});

test('a double tap records one payment, and a bad amount none', async () => {
  const { jo, href, form, step } = await openOffice();
  for (const amount of ['', '0', '-5', '12,50', '12 50', '1 250', '1,2,500', '1e3']) {
    expect((await step('payment', { amount })).status).toBe(422);
  }
  const tap = () => jo.post(`${href}/payment`, { version: '0', amount: '£12.50', method: 'cash' });
  expect((await Promise.all([tap(), tap()])).map(({ status }) => status)).toEqual([303, 303]);
  expect(form()).toMatchObject({ stage: 'paid', paidPence: 1250 });
  expect((await step('deposit', { by: 'hand' })).html).toContain('already paid');
});

test('a walk-in with no e-mail address reaches a confirmed place on the class list', async () => {
  const { jo, store, step, href } = await openOffice({}, { class: 'June & on', coursename: 'A+' });
  const typed = { fname: 'Ola', source: 'walk-in', class: 'June & on' };
  expect((await jo.post('/office/new', typed)).html).toMatch(/value="Ola".*Enter their surname/s);
  const { location } = await jo.post('/office/new', { ...typed, sname: 'Ade' });
  expect((await jo.get(`${location}/place`)).html).toMatch(/no email address.*Room 2/s);
  await jo.post(`${location}/deposit`, { version: '1', by: 'hand' });
  await jo.post(`${location}/place`, { version: '2', by: 'hand' });
  const [ola] = store.lists.page({ stage: 'confirmed' }).records;
  expect([ola.source, store.outbox.about(ola.id)]).toEqual(['walk-in', []]);
  expect((await jo.get(`${href}/place`)).html).toContain('Their class is full');
  await step('step', { do: 'wait' });
  const { html } = await jo.get('/office/classes/June%20%26%20on');
  expect(html).toMatch(/1 of 1 place taken.*Have a place.*Ola Ade.*Waiting list.*Siân/s);
});

test('a free course is never asked for a deposit, until they move to one that is not', async () => {
  const { jo, href, step } = await openOffice({}, { coursename: 'Website Design & Web Analytics' });
  const { html } = await step('step', { do: 'contacted' });
  expect(html).toContain('Confirm the place');
  expect(html + (await jo.get('/office/')).html).not.toMatch(/deposit/i);
  expect((await jo.get(`${href}/deposit`)).status).toBe(404);
  expect((await step('class', { class: 'June & on' })).html).toContain('Ask for the deposit');
});

test('a letter outlasts an outage, and one that is refused comes back to the to-do list', async () => {
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  const { jo, href, step, store, form } = await openOffice({ SMTP_URL: smtp.url });
  const mail = (name) => store.outbox.latest(form().id, name)!;
  const letter = { subject: 'Hello\r\nBcc: x@example.org', text: 'My own words' };
  smtp.refuse = (stage, to) =>
    stage === 'recipient' && to === APPLICATION.email ? 451 : undefined;
  await step('deposit', letter);
  await until(() => mail('deposit').attempts > 0);
  smtp.refuse = () => undefined;
  await until(() => mail('deposit').state === 'sent');
  expect(smtp.mails.find(({ text }) => text.includes('own words'))!.to).toEqual([
    APPLICATION.email,
  ]);
  expect((await jo.get(href)).html).toContain('Its email: sent. Undo cannot unsend it.');

  smtp.refuse = (stage) => (stage === 'recipient' ? '550 5.1.1 No such user' : undefined);
  await step('place', letter);
  await until(() => mail('place').state === 'refused');
  expect((await jo.get('/office/')).html).toMatch(/did not reach them.*Siân/s);
  await step('place', { by: 'hand' });
  expect((await jo.get('/office/')).html).not.toContain('Siân');
}, 30_000);

test('what people type stays text on every screen', async () => {
  const markup = '"><img src=x>';
  const answers = Object.fromEntries(
    [...Object.keys(APPLICATION), 'class'].map((name) => [name, markup]),
  );
  const { jo, href, store, step } = await openOffice({}, answers);
  const [{ reference }] = receive(store, [enquiry({ ...answers, text: markup })]);
  const payment = { method: 'card', pence: 500, currency: 'GBP' } as const;
  steps.receiveCardPayment(store, 'cs_1', { ...payment, payer: markup, quoted: markup });
  await step('note', { note: markup });
  const parts = ['', '/answers', '/deposit', '/place', '/class', '/payment'];
  for (const path of [
    ...['', 'forms', `forms/${reference}`, 'payments', 'payments/1'].map((end) => `/office/${end}`),
    ...parts.map((part) => href + part),
  ]) {
    const { html } = await jo.get(path);
    expect([path, html.includes('&lt;img'), html.includes('<img')]).toEqual([path, true, false]);
  }
});

test('a payment can be dismissed, put back and matched, but only once', async () => {
  const { jo, store, step, form } = await openOffice();
  steps.receiveCardPayment(store, 'cs_1', {
    method: 'card',
    pence: 500,
    currency: 'GBP',
    payer: 'MRS B ONEILL',
  });
  expect((await jo.submit('/office/payments/1/settle')).html).toContain('No payment needs');
  await jo.post('/office/payments/1/put-back');
  expect((await jo.get('/office/payments/1')).html).toContain('Siân');
  await step('match/1');
  expect([(await step('match/1')).status, form().paidPence]).toEqual([409, 500]);
});

test('possible spam stays off the to-do list until someone says that it is not', async () => {
  const { jo, store } = await openOffice();
  const [{ reference }] = receive(store, [enquiry({}, true)]);
  expect((await jo.get('/office/')).html).not.toContain('Amina');
  expect((await jo.get('/office/forms?show=spam')).html).toContain('Amina');
  await jo.post(`/office/forms/${reference}/step`, { version: '0', do: 'not-spam' });
  expect((await jo.get('/office/')).html).toContain('Amina');
});

test('a phone is given only what it should dial', () => {
  expect(['+44 (0)121 496-0000 ext. 12', '(0121) 496 0000'].map(dialHref)).toEqual([
    'tel:+441214960000',
    'tel:01214960000',
  ]);
});
