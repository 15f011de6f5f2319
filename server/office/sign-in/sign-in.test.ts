import { setTimeout as sleep } from 'node:timers/promises';
import { runStaff } from '@/server/commands/staff';
import { readSettings } from '@/server/settings';
import { Staff } from '@/server/store/staff';
import { HOUR, MINUTE } from '@/server/support/time';
import { closeAfterTest, health, onDisk, startSite } from '@/server/test-support/in-process';
import { browse, signIn } from '@/server/test-support/office';
import { startSmtp } from '@/server/test-support/smtp-server';
import { until } from '@/server/test-support/until';

const SIGN_IN = '/office/sign-in';
const email = 'ann@example.org';

async function staffCommand(dataDir: string, ...args: string[]) {
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await runStaff(args, readSettings({ DATA_DIR: dataDir }));
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

const codeIn = (text: string) => /\b\d{8}\b/.exec(text)![0];

/** A site with Ann on its staff, and the code that adding her printed. */
async function withAnn(env = {}) {
  const site = await startSite(env);
  const code = codeIn(await staffCommand(site.dataDir, 'add', 'Ann@Example.org', 'Ann', 'Lee'));
  return { ...site, code, browser: browse(site.url) };
}

function moveClock(by: number) {
  const real =
    'hrtime nextTick performance queueMicrotask setImmediate clearImmediate setInterval clearInterval setTimeout clearTimeout';
  jest.useFakeTimers({ now: Date.now() + by, doNotFake: real.split(' ') });
  closeAfterTest(() => jest.useRealTimers());
}

test('with nobody added, start-up and the office say how to add the first person', async () => {
  const { url, log } = await startSite();
  expect(log.join()).toContain('staff -- add EMAIL NAME');
  expect(await (await fetch(`${url}/office/`)).text()).toContain('staff -- add EMAIL NAME');
});

test('a printed code signs in once, with no mail, and leads on to the page that was wanted', async () => {
  const { browser, code, url, dataDir, log } = await withAnn();
  expect(onDisk(dataDir)).not.toContain(code);
  expect((await browser.get('/office/staff')).location).toBe(`${SIGN_IN}?next=%2Foffice%2Fstaff`);
  const spaced = ` ${code.slice(0, 4)} ${code.slice(4)}`;
  const answer = await browser.post(SIGN_IN, { email, code: spaced, next: '/office/staff' });
  expect(answer.location).toBe('/office/staff');
  expect(answer.headers.get('set-cookie')).toMatch(/; Path=\/office; HttpOnly; SameSite=Lax$/);
  const { html } = await browser.get('/office/staff');
  expect(html).toContain('Ann Lee (you)');
  expect(html).toContain('Email is not set up');
  expect((await browse(url).post(SIGN_IN, { email, code })).status).toBe(422);
  expect(log.join()).not.toMatch(/\bann\b/i);
});

test('behind HTTPS the cookie is Secure, and signing in never leads out of the office', async () => {
  const { browser, code } = await withAnn();
  const answer = await browser.post(
    SIGN_IN,
    { email, code, next: '//example.com/office/' },
    { origin: 'https://example.org', 'sec-fetch-site': 'same-origin' },
  );
  expect(answer.headers.get('set-cookie')).toMatch(/; Secure$/);
  expect(answer.location).toBe('/office/');
});

test('a code can be typed in Arabic digits, or pasted with direction marks', async () => {
  const { browser, code } = await withAnn();
  const arabic = code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
  expect((await browser.post(SIGN_IN, { email, code: `\u200F${arabic}\u202C` })).status).toBe(303);
});

test('a code lasts ten minutes, and a new one replaces it', async () => {
  const { browser, code, dataDir } = await withAnn();
  const second = codeIn(await staffCommand(dataDir, 'code', email));
  expect((await browser.post(SIGN_IN, { email, code })).status).toBe(422);
  moveClock(10 * MINUTE + 1000);
  expect((await browser.post(SIGN_IN, { email, code: second })).status).toBe(422);
});

test('a sign-in lasts while it is used, outlives a restart, and ends when idle', async () => {
  const first = await startSite();
  const { cookie } = await signIn(first);
  await first.close();
  const browser = browse((await startSite({ DATA_DIR: first.dataDir })).url, cookie);
  for (const [hours, status] of [
    [3, 200],
    [3, 200],
    [4.1, 303],
  ]) {
    moveClock(hours * HOUR);
    expect((await browser.get('/office/staff')).status).toBe(status);
  }
  expect((await browser.submit('/office/staff', { name: 'Bo' })).html).toContain('was not saved');
});

test('signing out ends the sign-in, even for a copy of the cookie', async () => {
  const site = await startSite();
  const browser = await signIn(site);
  const copy = browse(site.url, browser.cookie);
  expect((await browser.submit('/office/sign-out')).html).toContain('You are signed out');
  expect((await copy.get('/office/staff')).status).toBe(303);
});

test('staff add and remove each other, but never the last office person', async () => {
  const site = await startSite();
  const staff = new Staff(site.db);
  const olive = await signIn(site);
  const own = `/office/staff/${olive.person.id}`;
  expect((await olive.post(`${own}/remove`)).status).toBe(409);
  expect((await olive.post(`${own}/role`, { role: 'editor' })).status).toBe(409);

  const mistyped = await olive.post('/office/staff', { name: '<b>Bo', email: 'bo@example' });
  expect(mistyped.html).toMatch(/value="&lt;b&gt;Bo".*Enter an email address/);
  const bo = { name: '<b>Bo', email: 'bo@example.org', role: 'editor' };
  expect((await olive.submit('/office/staff', bo)).html).toContain('&lt;b&gt;Bo can now sign in');
  expect((await olive.submit('/office/staff', bo)).html).toContain('already added');

  await olive.post(`/office/staff/${staff.find(bo.email)!.id}/role`, { role: 'office' });
  expect((await olive.submit(`${own}/remove`)).location).toContain(SIGN_IN);
  expect(staff.all()).toMatchObject([{ email: bo.email, role: 'office' }]);
});

test('the command lists and removes, and a removed person’s code dies with them', async () => {
  const { dataDir, code, browser, db } = await withAnn();
  await staffCommand(dataDir, 'add', 'ed@example.org', 'Ed', '--editor');
  expect(await staffCommand(dataDir, 'list')).toMatch(/Ann Lee \(office\)\n.*Ed \(editor\)/);
  expect(await staffCommand(dataDir, 'remove', email)).toContain('Nobody can now read');
  await expect(staffCommand(dataDir, 'code', email)).rejects.toThrow('is not on the staff');
  await expect(staffCommand(dataDir, 'add', email, 'Ann', '--edtor')).rejects.toThrow('--edtor');
  new Staff(db).add(email, 'Another Ann', 'office');
  expect((await browser.post(SIGN_IN, { email, code })).status).toBe(422);
});

test('a code is mailed to staff alone, and a stranger gets the same answers', async () => {
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  const { browser, log } = await withAnn({ SMTP_URL: smtp.url });
  const ask = async (name: string) => {
    const { status, html } = await browser.post(SIGN_IN, { email: `${name}@example.org` });
    return [status, html.replaceAll(`${name}@`, '')];
  };
  expect(await ask('stranger')).toEqual(await ask('ann'));
  const [mail] = await smtp.waitForMails(1);
  expect(mail.text).not.toContain('http');
  expect((await browser.post(SIGN_IN, { email, code: codeIn(mail.text) })).status).toBe(303);

  for (let i = 0; i < 11; i++) expect(await ask('stranger')).toEqual(await ask('ann'));
  expect((await smtp.waitForMails(11)).flatMap(({ to }) => to)).toEqual(Array(11).fill(email));
  expect(log.join()).not.toMatch(/ann@|stranger/);
});

describe('with a stranger who knows the address', () => {
  async function start() {
    const smtp = await startSmtp();
    closeAfterTest(smtp.stop);
    const site = await withAnn({ SMTP_URL: smtp.url });
    async function ask(browser = browse(site.url)) {
      const count = smtp.mails.length + 1;
      await browser.post(SIGN_IN, { email });
      return (await smtp.waitForMails(count)).at(-1).text;
    }
    const guess = (count, browser = browse(site.url)) =>
      Promise.all(
        Array.from({ length: count }, () => browser.post(SIGN_IN, { email, code: '00000000' })),
      );
    const tryCode = async (code, browser = site.browser) =>
      (await browser.post(SIGN_IN, { email, code })).status;
    return { ...site, smtp, ask, guess, tryCode };
  }
  const longCodeIn = (text) => /(\d{4} ){4}\d{4}/.exec(text)[0];

  test('their wrong tries use up neither the person’s own code nor a printed one', async () => {
    const { ask, guess, tryCode, browser, dataDir, url } = await start();
    const stranger = browse(url);
    for (let i = 0; i < 5; i++) await ask(stranger);
    const own = codeIn(await ask(browser));
    await guess(20, stranger);
    expect(await tryCode(own)).toBe(303);

    const printed = codeIn(await staffCommand(dataDir, 'code', email));
    await ask(stranger);
    await guess(20, stranger);
    expect(await tryCode(printed, browse(url))).toBe(303);
  });

  test.each([
    [4, 303],
    [5, 422],
  ])('after %i wrong tries of its own, a browser’s right code gets %i', async (tries, status) => {
    const { ask, guess, tryCode, browser } = await start();
    const code = codeIn(await ask(browser));
    await guess(tries, browser);
    expect(await tryCode(code)).toBe(status);
  });

  test('short codes stop after fifty wrong tries in a day, and the long one still works', async () => {
    const { ask, guess, tryCode, browser, url, smtp } = await start();
    for (let i = 0; i < 9; i++) {
      const stranger = browse(url);
      await ask(stranger);
      await Promise.all([guess(5, stranger), guess(5)]);
    }
    const mail = await ask(browser);
    expect(await tryCode(codeIn(mail))).toBe(422);
    // The hour's mails are used up too, and the newest one's long code outlasts that.
    await browser.post(SIGN_IN, { email });
    await sleep(200);
    moveClock(HOUR);
    expect(await tryCode(longCodeIn(mail))).toBe(303);
    expect(await tryCode(longCodeIn(mail), browse(url))).toBe(422);
    expect(smtp.mails).toHaveLength(10);
  });

  test('while mail is down, everyone is told so, it costs nothing, and the alarm is up', async () => {
    const { smtp, url, browser } = await start();
    await smtp.stop();
    const answer = async (name) =>
      (await browser.post(SIGN_IN, { email: `${name}@example.org` })).html.replaceAll(
        `${name}@`,
        '',
      );
    for (let i = 0; i < 11; i++) expect(await answer('ann')).toBe(await answer('stranger'));
    expect(await answer('ann')).toContain('Email is not working just now, so no code was sent');
    expect((await health(url)).names).toEqual(['mail-delayed']);

    const back = await startSmtp(smtp.port);
    closeAfterTest(back.stop);
    await answer('ann');
    const [{ text }] = await back.waitForMails(1);
    expect((await browser.post(SIGN_IN, { email, code: codeIn(text) })).status).toBe(303);
    expect((await health(url)).names).toEqual([]);
  });

  test('a code that the mail server turns down raises the alarm, and leaves the last one working', async () => {
    const { smtp, url, browser, ask, tryCode, log } = await start();
    const code = codeIn(await ask(browser));
    smtp.refuse = (phase) => (phase === 'message' ? 554 : undefined);
    await browser.post(SIGN_IN, { email });
    await until(() => log.join().includes('could not be mailed'));
    expect((await health(url)).names).toEqual(['mail-delayed']);
    expect(await tryCode(code)).toBe(303);
  });
});
