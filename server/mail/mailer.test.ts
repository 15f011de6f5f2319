import { once } from 'node:events';
import { createServer } from 'node:net';
import { closeAfterTest, openStore, startSite } from '../test-support/in-process';
import { APPLICATION, ENQUIRY, postJson } from '../test-support/posts';
import { startSmtp } from '../test-support/smtp-server';
import { until } from '../test-support/until';
import { DAY, HOUR, MINUTE, SECOND } from '../support/time';
import { retryDelay } from './mailer';

const OFFICE = 'office@example.org';

async function startBoth(env = {}, port = 0) {
  const smtp = await startSmtp(port);
  closeAfterTest(smtp.stop);
  const SMTP_URL = smtp.url.replace('//', '//user:p%23ss@');
  const site = await startSite({ SMTP_URL, MAIL_TO: OFFICE, ...env });
  const drained = () => until(() => site.store.outbox.backlog().waiting === 0);
  return { ...site, smtp, drained, recipients: () => smtp.mails.flatMap(({ to }) => to).sort() };
}

const health = async (url: string) => (await fetch(`${url}/healthz`)).json();

test('the office gets every answer, and the sender gets the next steps', async () => {
  const { url, smtp, drained } = await startBoth({ MAIL_FROM: 'website@example.org' });
  const { reference } = (await postJson(`${url}/enrolnow`, APPLICATION)).body;
  const [office, sender] = await smtp.waitForMails(2);

  expect(office).toMatchObject({
    to: [OFFICE],
    replyTo: APPLICATION.email,
    subject: `Application ${reference}: Siân O’Neill, Security+`,
  });
  expect(office.raw).toContain('From: Test Charity <website@example.org>');
  for (const answer of Object.values(APPLICATION)) expect(office.text).toContain(answer);

  expect(sender).toMatchObject({ to: [APPLICATION.email], replyTo: 'hello@example.org' });
  expect(sender.text).toContain(reference);
  expect(sender.text).toContain('within 48 hours');
  for (const name of ['fname', 'sname', 'phone', 'address', 'town/city', 'postcode', 'country']) {
    expect(sender.subject + sender.text).not.toContain(APPLICATION[name]);
  }
  await drained();
  expect(await health(url)).toEqual({ status: 'ok', mail: { waiting: 0, oldestMinutes: 0 } });
});

test('typed text cannot add a header or a recipient', async () => {
  const { url, smtp, recipients } = await startBoth();
  const fname = 'Al\r\nBcc: other@example.net';
  const sname = '=?utf-8?Q?=0D=0AUrgent?=';
  await postJson(`${url}/contactform`, { ...ENQUIRY, fname, sname, text: '<b>hi</b>\n.\n$&' });
  const [office, sender] = await smtp.waitForMails(2);
  expect(recipients()).toEqual([ENQUIRY.email, OFFICE]);
  expect(office.raw.split('\r\n\r\n')[0]).not.toMatch(/^Bcc|text\/html/im);
  expect(office.subject).toContain('Q?=0D=0AUrgent');
  expect(office.text).toContain('    <b>hi</b>\n    .\n    $&');
  expect(sender.text).not.toContain('<b>');
});

test('one inbox gets three confirmations a day, however it is spelt', async () => {
  const { url, drained, recipients } = await startBoth();
  for (const name of ['amina', 'AMINA', 'a.mina', 'amina+1', 'amina+2']) {
    await postJson(`${url}/contactform`, { ...ENQUIRY, email: `${name}@example.org` });
  }
  await drained();
  expect(recipients().filter((to) => to !== OFFICE)).toHaveLength(3);
  expect(recipients().filter((to) => to === OFFICE)).toHaveLength(5);
});

test('mail waits out a server that is down', async () => {
  const { url, smtp, log, drained } = await startBoth();
  await smtp.stop();
  expect((await postJson(`${url}/contactform`, ENQUIRY)).status).toBe(201);
  await until(() => log.join().includes('It will be tried again'));
  const back = await startSmtp(smtp.port);
  closeAfterTest(back.stop);
  await drained();
  expect(back.mails).toHaveLength(2);
});

test.each([
  ['login', 535, 'password'],
  ['sender', 550, 'MAIL_FROM'],
  ['recipient', 451, 'recipient'],
  ['message', 554, 'message'],
])('a refused %s (%i) is tried again, and logged without names', async (stage, code, hint) => {
  const { url, smtp, log, drained, recipients } = await startBoth();
  smtp.refuse = (at) => (at === stage ? code : undefined);
  await postJson(`${url}/contactform`, ENQUIRY);
  await until(() => log.some((line) => line.includes(String(code)) && line.includes(hint)));
  smtp.refuse = () => undefined;
  await drained();
  expect(recipients()).toEqual([ENQUIRY.email, OFFICE]);
  expect(log.join()).not.toMatch(/amina|khan|900123|p%23ss|p#ss/i);
});

test("a sender's address that does not exist is given up, but never the office's", async () => {
  const { url, smtp, store, stored, drained, recipients } = await startBoth();
  smtp.refuse = (stage) => (stage === 'recipient' ? 550 : undefined);
  await postJson(`${url}/contactform`, ENQUIRY);
  await until(() => store.outbox.stateOf(stored()[0].id, 'sender') === 'refused');
  smtp.refuse = () => undefined;
  await drained();
  expect(recipients()).toEqual([OFFICE]);
});

test('start-up sends what is owed at once, but no week-old confirmation', async () => {
  const { store, dataDir } = await openStore();
  store.add([{ form: 'enquiry', answers: ENQUIRY, spam: false }], Date.now() - 8 * DAY);
  store.outbox.record(store.outbox.next(), 'waiting', Date.now() + HOUR);
  const { drained, recipients } = await startBoth({ DATA_DIR: dataDir });
  await drained();
  expect(recipients()).toEqual([OFFICE]);
});

test('a mail whose result cannot be recorded is not sent twice', async () => {
  const { url, db, log, drained, recipients } = await startBoth();
  db.exec("CREATE TRIGGER fail BEFORE UPDATE ON outbox BEGIN SELECT raise(FAIL, 'full'); END");
  await postJson(`${url}/contactform`, ENQUIRY);
  await until(() => log.join().includes('Mail is held up'));
  db.exec('DROP TRIGGER fail');
  await drained();
  expect(recipients()).toEqual([ENQUIRY.email, OFFICE]);
});

test('a silent mail server shows in /healthz, and holds up neither posts nor shutdown', async () => {
  const silent = createServer().listen(0, '127.0.0.1');
  await once(silent, 'listening');
  closeAfterTest(() => silent.close());
  const { store, dataDir } = await openStore();
  store.add([{ form: 'enquiry', answers: ENQUIRY, spam: false }], Date.now() - HOUR);
  const SMTP_URL = `smtp://127.0.0.1:${silent.address().port}`;
  const { url, close, log } = await startSite({ DATA_DIR: dataDir, SMTP_URL });

  expect((await postJson(`${url}/enrolnow`, APPLICATION)).status).toBe(201);
  expect((await health(url)).status).toBe('mail-delayed');
  await close();
  expect(log.at(-1)).toContain('EABORT');
  expect(store.outbox.backlog().waiting).toBe(4);
});

test('retries come within seconds at first, then every ten minutes', () => {
  expect([1, 2, 20, 5000].map(retryDelay)).toEqual([
    2 * SECOND,
    4 * SECOND,
    10 * MINUTE,
    10 * MINUTE,
  ]);
});
