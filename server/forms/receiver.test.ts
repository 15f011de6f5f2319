import { HONEYPOT } from '@/lib/forms/definitions';
import { receive } from '../enrolment/receive';
import { DAY, MINUTE } from '../support/time';
import { fixtureManifest, writeFixtureSite } from '../test-support/fixture-site';
import { openStore, startSite } from '../test-support/in-process';
import { APPLICATION, ENQUIRY, postJson, postNatively } from '../test-support/posts';

function postRaw(url: string, type: string, body: string | Buffer) {
  const headers = { 'content-type': type, accept: 'application/json' };
  return fetch(url, { method: 'POST', headers, body });
}

describe('a good post', () => {
  test.each([
    ['application/json', JSON.stringify(APPLICATION)],
    ['text/plain;charset=UTF-8', JSON.stringify(APPLICATION)],
    ['application/json; charset=utf-8', `\uFEFF${JSON.stringify(APPLICATION)}`],
    ['application/x-www-form-urlencoded', String(new URLSearchParams(APPLICATION))],
  ])('is stored from %s', async (type, body) => {
    const site = await startSite();
    const response = await postRaw(`${site.url}/enrolnow`, type, body);
    const reply = await response.json();
    expect(response.status).toBe(201);
    expect(reply).toEqual({ reference: expect.stringMatching(/^A-\d{4}-\d{4}$/) });
    expect(site.stored()).toMatchObject([{ ...reply, form: 'application', answers: APPLICATION }]);
  });

  test('is tidied, and loses any field that the form does not have', async () => {
    const site = await startSite();
    const typed = { ...ENQUIRY, fname: ' أمينة ', phone: '\u202D٠٧٧٠٠٩٠٠١٢٣\u202C', spam: true };
    await postJson(`${site.url}/contactform`, typed);
    expect(site.stored()[0].answers).toEqual({ ...ENQUIRY, fname: 'أمينة', phone: '07700900123' });
  });

  test('may have 5,000 characters of any alphabet, even form-encoded', async () => {
    const site = await startSite();
    const text = '🙂'.repeat(5000);
    const body = String(new URLSearchParams({ ...ENQUIRY, text }));
    await postRaw(`${site.url}/contactform`, 'application/x-www-form-urlencoded', body);
    expect(site.stored()[0].answers.text).toBe(text);
  });

  test('made by hand, with raw letters and a bare %, is stored as sent', async () => {
    const site = await startSite();
    const body =
      'fname=José&sname=أمينة 100%&email=a@example.org&phone=07700900123&text=é+5%+%C3%A9%';
    await postRaw(`${site.url}/contactform`, 'application/x-www-form-urlencoded', body);
    expect(site.stored()[0].answers).toMatchObject({
      fname: 'José',
      sname: 'أمينة 100%',
      text: 'é 5% é%',
    });
  });

  test('sent fifty times at once makes one record, one reference and two mails', async () => {
    const site = await startSite();
    const replies = await Promise.all(
      Array.from({ length: 50 }, () => postJson(`${site.url}/contactform`, ENQUIRY)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([...Array(49).fill(200), 201]);
    expect([...new Set(replies.map(({ body }) => body.reference))]).toEqual(
      site.stored().map(({ reference }) => reference),
    );
    expect(site.store.outbox.backlog().waiting).toBe(2);
  });
});

describe('a bad post', () => {
  test('gets every error at once', async () => {
    const site = await startSite();
    const typed = { ...APPLICATION, fname: ['x'], sname: '  ', email: 'a@b', coursename: 'Magic' };
    const { status, body } = await postJson(`${site.url}/enrolnow`, typed);
    expect(status).toBe(422);
    expect(Object.keys(body)).toEqual(['errors']);
    expect(Object.keys(body.errors).sort()).toEqual(['coursename', 'email', 'fname', 'sname']);
    expect(site.stored()).toEqual([]);
  });

  const windows1252 = Buffer.from(JSON.stringify({ ...ENQUIRY, fname: 'Siân' }), 'latin1');
  test.each([
    ['broken JSON', 400, 'application/json', '{"fname":'],
    ['no body', 400, 'application/json', ''],
    ['null', 400, 'application/json', 'null'],
    ['an array', 400, 'text/plain', '[]'],
    ['bytes that are not UTF-8', 400, 'application/json', windows1252],
    ['an escape that is not UTF-8', 400, 'application/x-www-form-urlencoded', 'fname=Si%E2n'],
    ['over 64 KB', 413, 'application/json', JSON.stringify({ text: 'x'.repeat(65_536) })],
    [
      'a form over 64 KB',
      413,
      'application/x-www-form-urlencoded',
      `${new URLSearchParams(ENQUIRY)}&a=${'x'.repeat(65_536)}`,
    ],
    ['another type', 415, 'application/xml', '<form/>'],
  ])('with %s gets %i and a reason', async (_name, status, type, body) => {
    const site = await startSite();
    const response = await postRaw(`${site.url}/contactform`, type, body);
    expect(response.status).toBe(status);
    expect(await response.json()).toEqual({ error: expect.stringContaining('must be') });
    expect(site.stored()).toEqual([]);
  });
});

test.each([1, 2, 3, 4, 5, 6])(
  'an over-long message is cut between letters, and spares the rest (%i)',
  async (offset) => {
    const { url, stored } = await startSite();
    const text = 'x'.repeat(offset) + 'أ'.repeat(200_000);
    const { status, html } = await postNatively(`${url}/contactform`, {
      text,
      phone: ENQUIRY.phone,
    });
    expect([status, stored()]).toEqual([413, []]);
    expect(html).toMatch(/>x+أ{10000,}<\/textarea>/);
    expect(html).toContain(`value="${ENQUIRY.phone}"`);
  },
);

describe('the honeypot', () => {
  test('keeps and flags what it catches, and queues no mail', async () => {
    const site = await startSite();
    const { status } = await postJson(`${site.url}/contactform`, { ...ENQUIRY, [HONEYPOT]: 'x' });
    expect(status).toBe(201);
    expect(site.stored()).toMatchObject([{ spam: true, answers: ENQUIRY }]);
    expect(site.store.outbox.backlog().waiting).toBe(0);
  });

  test('does not swallow the same answers sent again properly', async () => {
    const site = await startSite();
    await postJson(`${site.url}/contactform`, { ...ENQUIRY, [HONEYPOT]: 'x' });
    await postJson(`${site.url}/contactform`, { ...ENQUIRY, [HONEYPOT]: '' });
    expect(site.stored().map(({ spam }) => spam)).toEqual([true, false]);
  });
});

describe('the rate limit', () => {
  const from = (address: string) => ({ 'x-forwarded-for': address });

  test('counts both forms, ignores a claimed address, and leaves the pages alone', async () => {
    const { url, stored } = await startSite({ RATE_LIMIT: '1' });
    await postJson(`${url}/contactform`, ENQUIRY, from('192.0.2.1'));
    const { status, headers } = await postJson(`${url}/enrolnow`, APPLICATION, from('192.0.2.2'));
    expect(status).toBe(429);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
    expect(stored()).toHaveLength(1);
    expect((await fetch(url)).status).toBe(200);
  });

  test('believes only the address that a named proxy added', async () => {
    const { url } = await startSite({ RATE_LIMIT: '1', TRUST_PROXY: '127.0.0.1' });
    const statuses = [];
    for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1', '192.0.2.2:50001']) {
      statuses.push((await postJson(`${url}/contactform`, ENQUIRY, from(address))).status);
    }
    expect(statuses).toEqual([201, 200, 429, 429]);
  });
});

describe('pages on another host', () => {
  const preflight = (url: string, origin: string) =>
    fetch(`${url}/enrolnow`, {
      method: 'OPTIONS',
      headers: { origin, 'access-control-request-method': 'POST' },
    });
  const allowed = ({ headers }: { headers: Headers }) => headers.get('access-control-allow-origin');

  test('may read every reply if they are in ALLOWED_ORIGINS, and only then', async () => {
    const origin = 'https://www.example.org';
    const { url } = await startSite({ ALLOWED_ORIGINS: `https://example.com, ${origin}/` });
    expect(allowed(await preflight(url, origin))).toBe(origin);
    for (const fields of [APPLICATION, {}, { text: 'x'.repeat(70_000) }]) {
      expect(allowed(await postJson(`${url}/enrolnow`, fields, { origin }))).toBe(origin);
    }
    expect(allowed(await preflight(url, 'https://example.net'))).toBeNull();
    expect(allowed(await preflight(url, 'https://example.org'))).toBeNull();
  });

  test("are the site's own address when nothing is set", async () => {
    const outDir = writeFixtureSite({}, fixtureManifest('https://forms.example.org'));
    const { url, log } = await startSite({}, outDir);
    expect(allowed(await preflight(url, 'https://example.org'))).toBe('https://example.org');
    expect(log).toContain('The pages may be at https://example.org (ALLOWED_ORIGINS)');
  });
});

describe('start-up', () => {
  test('says that no mail is going out, and so does /healthz', async () => {
    const { url, log, store } = await startSite();
    expect(log.join('\n')).toContain('No mail is going out');
    receive(store, [{ form: 'enquiry', answers: ENQUIRY, spam: false }], Date.now() - 20 * MINUTE);
    const response = await fetch(`${url}/healthz`);
    expect(response.status).toBe(200);
    expect(await response.json()).toEqual({
      status: 'mail-off',
      mail: { waiting: 2, oldestMinutes: 20 },
      alarms: [{ name: 'mail-off', problem: expect.any(String), remedy: expect.any(String) }],
    });
  });

  test.each([
    ["the privacy notice's period", {}, ['364', '29'], false],
    ['RETENTION_DAYS, with a warning', { RETENTION_DAYS: '30' }, ['29'], true],
  ])('deletes forms older than %s', async (_name, env, kept, warns) => {
    const { store, dataDir } = await openStore();
    for (const days of [366, 364, 29]) {
      const answers = { ...ENQUIRY, text: String(days) };
      receive(store, [{ form: 'enquiry', answers, spam: false }], Date.now() - days * DAY);
    }
    const site = await startSite({ DATA_DIR: dataDir, ...env });
    expect(site.stored().map(({ answers }) => answers.text)).toEqual(kept);
    expect(site.log.join().includes('the privacy notice says 365')).toBe(warns);
  });

  test('names a port that is taken', async () => {
    const { url } = await startSite();
    await expect(startSite({ PORT: new URL(url).port })).rejects.toThrow(/Port \d+ is in use/);
  });
});
