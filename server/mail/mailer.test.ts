import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { receive } from '../enrolment/receive';
import { DAY, HOUR, MINUTE, SECOND } from '../support/time';
import { closeAfterTest, health, openStore, run, startSite } from '../test-support/in-process';
import { APPLICATION, enquiry, ENQUIRY, postJson } from '../test-support/posts';
import { startSmtp } from '../test-support/smtp-server';
import { until } from '../test-support/until';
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

test('the office gets every answer, and the sender gets the next steps', async () => {
  const { url, smtp, drained } = await startBoth({ MAIL_FROM: 'website@example.org' });
  const { reference } = (await postJson(`${url}/enrolnow`, APPLICATION)).body;
  const [sender, office] = await smtp.waitForMails(2);

  expect(office).toMatchObject({
    to: [OFFICE],
    replyTo: APPLICATION.email,
    subject: `Application ${reference}: Siân O’Neill, Security+`,
  });
  expect(office.greeting).toBe('example.org');
  expect(office.raw).toContain('From: Test Charity <website@example.org>');
  for (const answer of Object.values(APPLICATION)) expect(office.text).toContain(answer);

  expect(sender).toMatchObject({ to: [APPLICATION.email], replyTo: 'hello@example.org' });
  expect(sender.text).toContain(reference);
  expect(sender.text).toContain('within 48 hours');
  for (const name of ['fname', 'sname', 'phone', 'address', 'town/city', 'postcode', 'country']) {
    expect(sender.subject + sender.text).not.toContain(APPLICATION[name]);
  }
  await drained();
  expect(await health(url)).toMatchObject({
    status: 'ok',
    mail: { waiting: 0, oldestMinutes: 0 },
    alarms: [],
  });
});

test('typed text cannot add a header or a recipient', async () => {
  const { url, smtp, recipients } = await startBoth();
  const fname = 'Al\r\nBcc: other@example.net';
  const sname = '=?utf-8?Q?=0D=0AUrgent?=';
  await postJson(`${url}/contactform`, { ...ENQUIRY, fname, sname, text: '<b>hi</b>\n.\n$&' });
  const [sender, office] = await smtp.waitForMails(2);
  expect(recipients()).toEqual([ENQUIRY.email, OFFICE]);
  expect(office.raw.split('\r\n\r\n')[0]).not.toMatch(/^Bcc|text\/html/im);
  expect(office.subject).toContain('Q?=0D=0AUrgent');
  expect(office.text).toContain('    <b>hi</b>\n    .\n    $&');
  expect(sender.text).not.toContain('<b>');
});

test('nothing that an enquirer could be sent or quoted promises a time', async () => {
  const { url, smtp } = await startBoth();
  await postJson(`${url}/contactform`, ENQUIRY);
  for (const { text } of await smtp.waitForMails(2)) expect(text).not.toMatch(/hours|them by/);
});

test("a caseworker's clients are all confirmed, and the office hears when the limit bites", async () => {
  const { store, dataDir } = await openStore();
  const spellings = ['amina', 'AMINA', 'a.mina', 'amina+1'];
  const receipts = receive(
    store,
    Array.from({ length: 21 }, (_, index) =>
      enquiry({ fname: `Client ${index}`, email: `${spellings[index % 4]}@example.org` }),
    ),
  );
  const { smtp, drained, recipients } = await startBoth({ DATA_DIR: dataDir });
  await drained();
  expect(recipients().filter((to) => to !== OFFICE)).toHaveLength(20);
  expect(smtp.mails.filter(({ text }) => text.includes('daily limit'))).toMatchObject([
    { to: [OFFICE], subject: expect.stringContaining(receipts[20].reference) },
  ]);
  expect((await run(dataDir, 'list')).match(/.*\n.*\n.*NO CONFIRMATION/g)).toEqual([
    expect.stringContaining('Client 20'),
  ]);
});

test('a form sent again after "done" is back on the list, and the office is told', async () => {
  const { url, dataDir, smtp, drained } = await startBoth();
  const { body } = await postJson(`${url}/contactform`, ENQUIRY);
  await drained();
  await run(dataDir, 'done', body.reference);
  for (let click = 0; click < 2; click++) {
    expect(await postJson(`${url}/contactform`, ENQUIRY)).toMatchObject({ status: 200, body });
  }
  await drained();
  expect(await run(dataDir, 'list')).toMatch(/SENT AGAIN.*1 form waiting/s);
  expect(smtp.mails.slice(2)).toMatchObject([
    { to: [OFFICE], subject: `Enquiry ${body.reference} (sent again): Amina Khan` },
  ]);
  expect(smtp.mails[2].messageId).not.toBe(smtp.mails[1].messageId);
});

test('the office is told of a changed answer, and a changed address is confirmed', async () => {
  const { url, smtp, stored, drained } = await startBoth();
  const first = { ...APPLICATION, submission_id: 'abcdefgh_ABCD-123' };
  const { body } = await postJson(`${url}/enrolnow`, first);
  await drained();
  const second = { ...first, phone: '07700 900999' };
  expect(await postJson(`${url}/enrolnow`, second)).toMatchObject({ status: 200, body });
  await drained();
  // The new number has ended the link in their first receipt.
  expect(smtp.mails.slice(2)).toMatchObject([
    { to: [APPLICATION.email], text: expect.stringContaining(stored()[0].token) },
    { to: [OFFICE], subject: expect.stringContaining('(changed)') },
  ]);
  expect(smtp.mails[3].text).toMatch(/900999.*Before they changed it.*07700900456/s);

  await postJson(`${url}/enrolnow`, { ...second, email: 'sian@example.org' });
  await drained();
  expect(smtp.mails.slice(4).flatMap(({ to }) => to)).toEqual(['sian@example.org', OFFICE]);
  expect(stored()).toMatchObject([{ answers: { phone: second.phone, email: 'sian@example.org' } }]);
});

test('a change that comes while the first mail is on its way still reaches the office', async () => {
  const { url, smtp, store, drained } = await startBoth();
  smtp.refuse = () => void receive(store, [enquiry({ phone: '07700 900999' })]);
  await postJson(`${url}/contactform`, ENQUIRY);
  await drained();
  expect(smtp.mails.filter(({ to }) => to[0] === OFFICE).at(-1).text).toContain('900999');
});

test('new posts do not hurry the next try of a wrong password', async () => {
  const { url, smtp } = await startBoth();
  let logIns = 0;
  smtp.refuse = () => ++logIns && 535;
  const started = Date.now();
  for (let index = 0; index < 25; index++) {
    await postJson(`${url}/contactform`, { ...ENQUIRY, fname: `Person ${index}` });
    await until(() => logIns > 0);
  }
  await sleep(500);
  // However slow this machine is, the tries are at least two seconds apart.
  expect(logIns).toBeLessThanOrEqual(1 + (Date.now() - started) / retryDelay(1));
});

test('one mail that is rejected is flagged on its form, and raises no alarm', async () => {
  const { store, dataDir } = await openStore();
  receive(store, [enquiry()], Date.now() - HOUR);
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  smtp.refuse = (stage, to) =>
    stage === 'message' && to === OFFICE ? '554 5.7.1 Spam' : undefined;
  const { url } = await startSite({ DATA_DIR: dataDir, SMTP_URL: smtp.url, MAIL_TO: OFFICE });
  const drained = () => until(() => store.outbox.backlog().waiting === 0);
  await drained();
  expect((await health(url)).status).toBe('ok');
  expect(await run(dataDir, 'list')).toContain('NOT IN THE MAILBOX');

  // When every mail is rejected, it is an outage.
  smtp.refuse = (stage) => (stage === 'message' ? 554 : undefined);
  await postJson(`${url}/enrolnow`, APPLICATION);
  await drained();
  expect((await health(url)).status).toBe('mail-delayed');
});

test('mail that was put off while the clock was years ahead goes once it is put right', async () => {
  const { url, store, drained, recipients } = await startBoth();
  receive(store, [enquiry()], Date.now() + 1000 * DAY);
  await postJson(`${url}/enrolnow`, APPLICATION);
  await drained();
  expect(recipients()).toHaveLength(4);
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
  ['recipient', '554 5.7.1 Relay access denied', 'MAIL_FROM'],
  ['message', 554, 'message'],
])('a refused %s (%s) is tried again, and logged without names', async (stage, code, hint) => {
  const { url, smtp, log, recipients } = await startBoth();
  smtp.refuse = (at) => (at === stage ? code : undefined);
  await postJson(`${url}/contactform`, ENQUIRY);
  await until(() =>
    log.some((line) => line.includes(String(code).slice(0, 3)) && line.includes(hint)),
  );
  smtp.refuse = () => undefined;
  await smtp.waitForMails(2);
  expect(recipients()).toEqual([ENQUIRY.email, OFFICE]);
  expect(log.join()).not.toMatch(/amina|khan|900123|p%23ss|p#ss/i);
});

test("a sender's address that does not exist is given up, but never the office's", async () => {
  const { url, smtp, store, stored, drained, recipients } = await startBoth();
  smtp.refuse = (stage) => (stage === 'recipient' ? 550 : undefined);
  await postJson(`${url}/contactform`, ENQUIRY);
  await until(() => store.outbox.latest(stored()[0].id, 'sender').state === 'refused');
  smtp.refuse = () => undefined;
  await drained();
  expect(recipients()).toEqual([OFFICE]);
});

test('start-up sends what is owed at once, but no week-old confirmation', async () => {
  const { store, dataDir } = await openStore();
  receive(store, [{ form: 'enquiry', answers: ENQUIRY, spam: false }], Date.now() - 8 * DAY);
  store.outbox.record({ ...store.outbox.latest(1, 'office'), dueAt: Date.now() + 10 * MINUTE });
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
  receive(store, [{ form: 'enquiry', answers: ENQUIRY, spam: false }], Date.now() - HOUR);
  const SMTP_URL = `smtp://127.0.0.1:${silent.address().port}`;
  const { url, close, log } = await startSite({ DATA_DIR: dataDir, SMTP_URL });

  expect((await postJson(`${url}/enrolnow`, APPLICATION)).status).toBe(201);
  expect((await health(url)).status).toBe('mail-delayed');
  await close();
  expect(log.join()).toContain('EABORT');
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
