/** A request for a call, from the post to a confirmed place, for someone who has no e-mail. */
import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';
import { receive } from '../enrolment/receive';
import { addRecord } from '../enrolment/save';
import { databasePath } from '../store/database';
import { loadDriver } from '../store/driver';
import { migrate, MIGRATIONS } from '../store/migrations';
import { purgeUnlessInDoubt } from '../store/retention';
import { DAY } from '../support/time';
import { fixtureManifest, temporaryFolder, writeFixtureSite } from '../test-support/fixture-site';
import { closeAfterTest, onDisk, openStore, run, startSite } from '../test-support/in-process';
import { signIn } from '../test-support/office';
import { CALLBACK, ENQUIRY, postJson, postNatively } from '../test-support/posts';
import { startSmtp } from '../test-support/smtp-server';

const request = (changes = {}) =>
  ({ form: 'callback', answers: { ...CALLBACK, ...changes }, spam: false }) as const;
const documentOf = (html: string) => new JSDOM(html).window.document;

describe('the receiver', () => {
  test.each([
    ['ar', 'Arabic'],
    ['العربية', 'Arabic'],
    ['Somali', 'Somali'],
    [undefined, ''],
  ])('stores the language %j as %j', async (typed, language) => {
    const { url, stored } = await startSite();
    const fields = { ...CALLBACK, phone: '٠٧٧٠٠٩٠٠٧٨٩', language: typed };
    const { status, body } = await postJson(`${url}/callback`, fields);
    expect([status, body.reference]).toEqual([201, expect.stringMatching(/^C-\d{4}-\d{4}$/)]);
    expect(stored()[0].answers).toEqual({ name: CALLBACK.name, phone: '07700900789', language });
  });

  test('needs a name and a number', async () => {
    const { url, stored } = await startSite();
    const { status, body } = await postJson(`${url}/callback`, { name: ' ', phone: 'none' });
    expect([status, Object.keys(body.errors), stored()]).toEqual([422, ['name', 'phone'], []]);
  });

  test('a retry is one record, but people who share a phone or a name are not merged', async () => {
    const { store } = await openStore();
    const tries = [{}, {}, { language: 'Kurdish' }, { name: 'Omar' }, { phone: '07700 900111' }];
    const receipts = tries.map((changes) => receive(store, [request(changes)])[0]);
    expect(receipts.map(({ repeat }) => repeat)).toEqual([false, true, true, false, false]);
    expect(store.submissions.find(receipts[0].reference).answers.language).toBe('Kurdish');
    expect(store.outbox.about(1).map(({ audience }) => audience)).not.toContain('sender');
  });

  test('only the office is mailed, and mixed writing keeps its direction', async () => {
    const smtp = await startSmtp();
    closeAfterTest(smtp.stop);
    const { url, store } = await startSite({ SMTP_URL: smtp.url });
    const { body } = await postJson(`${url}/callback`, { ...CALLBACK, name: 'أمينة (أم علي)' });
    const [mail] = await smtp.waitForMails(1);
    expect(mail.subject).toBe(`Call-back request ${body.reference}: أمينة (أم علي), Arabic`);
    expect(mail.text).toContain('Name: \u202Bأمينة (أم علي)\u202C\nPhone number: 07700 900789');
    expect(mail.text).toContain('no email address. Phone them');
    expect(store.outbox.about(1)).toHaveLength(1);
  });
});

describe('with JavaScript off, from a welcome page', () => {
  test('errors, a doubt, the thanks and too many posts are all in its words', async () => {
    const { url, stored } = await startSite({ RATE_LIMIT: '3' });
    // Another language in the box does not change the page's.
    const fields = { ...CALLBACK, language: 'Kurdish', already_checked: '' };
    const send = (changes = {}) =>
      postNatively(`${url}/callback?page=ar`, { ...fields, ...changes });
    const words = (html: string) => documentOf(html).querySelector('[data-notice]').textContent;

    const wrong = await send({ name: '', phone: '12' });
    expect(words(wrong.html)).toBe('«problem_heading»«name_missing»«phone_wrong»');
    expect(documentOf(wrong.html).title).toBe('«error»: ar');
    expect(wrong.html).toMatch(/action="\/callback\?page=ar".*value="12".*value="Kurdish"/s);
    expect(words((await send({ phone: '07700 90012' })).html)).toContain('«phone_unusual»');

    const location = (await send()).headers.get('location');
    const { reference } = stored()[0];
    expect(location).toBe(`/callback?reference=${reference}&page=ar`);
    const thanks = words(await (await fetch(url + location)).text());
    expect(thanks).toContain(`«thanks_heading»«your_reference» ${reference}`);
    expect(thanks.replace(/«\w+»/g, '')).not.toMatch(/[a-z]/);

    const refused = await send();
    expect([refused.status, words(refused.html)]).toEqual([
      429,
      '«not_sent_heading»«too_many»«answers_below»«try_again»«or_phone» 0121 496 0000',
    ]);
  });

  test('if its page has gone, the reply still has its language and direction', async () => {
    const { url } = await startSite({}, writeFixtureSite({ 'ar/index.html': '<p>Gone</p>' }));
    const { html } = await postNatively(`${url}/callback`, { language: 'ar' });
    expect(html).toMatch(/<html lang="ar" dir="rtl">.*«name_missing»/s);
  });

  test('a closure is told in its language', async () => {
    const manifest = fixtureManifest();
    manifest.forms.closed = [['2020-01-01', '2099-01-03']];
    const { url } = await startSite({}, writeFixtureSite({}, manifest));
    const page = await fetch(`${url}/callback?reference=C-1234-5678&page=ar`);
    expect(await page.text()).toContain('«office_closed» 4 يناير 2099');
  });

  test.each([
    ['', '/Call%20Me%20Back/'],
    ['?page=ar&reference=hello', '/ar/'],
    ['?page=//example.com&reference=A-1234-5678', '/Call%20Me%20Back/'],
  ])('/callback%s claims nothing, and leads to %s', async (query, href) => {
    const { url } = await startSite();
    const { headers } = await fetch(`${url}/callback${query}`, { redirect: 'manual' });
    expect(headers.get('location')).toBe(href);
  });
});

describe('the office', () => {
  async function openOffice() {
    const manifest = fixtureManifest();
    manifest.forms.payment.link = 'https://buy.stripe.com/test_example';
    const site = await startSite({}, writeFixtureSite({}, manifest));
    const [{ reference }] = receive(site.store, [request()]);
    const jo = await signIn(site, 'Jo Smith');
    const href = `/office/forms/${reference}`;
    const typed = { fname: 'أمينة', sname: 'مثال', coursename: 'A+', language: 'Arabic' };
    const apply = (submission_id = 'a'.repeat(16), changes = {}) =>
      jo.post(`${href}/application`, {
        ...typed,
        phone: CALLBACK.phone,
        submission_id,
        ...changes,
      });
    return { ...site, jo, href, reference, apply };
  }

  test('lists it with its language, and finds it by name, number, reference or language', async () => {
    const { jo, href, reference } = await openOffice();
    for (const path of ['/office/', href, '/office/forms?show=callback']) {
      const { textContent } = documentOf((await jo.get(path)).html).body;
      expect(textContent).toMatch(/أمينة بنت مثال.*Speaks Arabic/s);
      expect(textContent).not.toContain('undefined');
    }
    for (const search of ['أمينة', '+44 7700 900789', reference.slice(0, 6), 'arabic'])
      expect((await jo.submit('/office/forms', { search })).html).toContain(reference);
    expect((await jo.get(`${href}/deposit`)).status).toBe(404);
  });

  test('turns it into one application, whose later steps are by phone', async () => {
    const { jo, href, reference, store, apply } = await openOffice();
    expect((await jo.get(`${href}/application`)).html).toMatch(
      /value="أمينة بنت".*value="مثال".*value="07700 900789".*value="Arabic"/s,
    );
    expect((await apply(undefined, { coursename: '' })).status).toBe(422);
    const { location } = await apply();
    expect((await apply()).location).toBe(location);
    const colleague = await apply('b'.repeat(16));
    expect([colleague.status, colleague.html]).toEqual([
      409,
      expect.stringContaining('already become'),
    ]);

    const asked = store.submissions.find(reference);
    expect(asked).toMatchObject({ stage: 'called', became: location.split('/').at(-1) });
    expect((await jo.get(href)).html).toContain('Open their application');
    expect((await jo.get(`${location}/application`)).status).toBe(404);
    const { html } = await jo.get(`${location}/deposit`);
    expect(html).toMatch(/no email address.*tel:07700900789.*Speaks/s);
    expect(html).not.toMatch(/stripe\.com|Reply to this email/);
    await jo.post(`${location}/deposit`, { version: '1', by: 'hand' });
    await jo.post(`${location}/place`, { version: '2', by: 'hand' });
    await jo.post(`${location}/answers`, {
      version: '3',
      was: 'language=Arabic',
      language: 'Kurdish',
    });
    const application = store.submissions.find(asked.became);
    expect(application).toMatchObject({ stage: 'confirmed', answers: { language: 'Kurdish' } });
    expect(store.outbox.about(application.id)).toEqual([]);
  });

  test('offers both records to copy or erase, even if the number has changed', async () => {
    const { jo, reference, apply } = await openOffice();
    const made = (await apply(undefined, { phone: '07700 900222' })).location.split('/').at(-1);
    expect((await jo.get(`/office/people?form=${made}`)).html).toContain(reference);
    expect((await jo.get(`/office/people?form=${reference}`)).html).toContain(made);
    const copy = await jo.get(`/office/people/copy?form=${reference}&form=${made}`);
    expect(copy.html.match(/<dt>Language<\/dt><dd>Arabic/g)).toHaveLength(2);
  });

  test('counts requests by language, and lets nothing that was typed reach a funder', async () => {
    const { jo, store, apply } = await openOffice();
    await apply();
    const others = ['somali', 'ask for Omar', ''];
    receive(
      store,
      others.map((language, index) => request({ language, name: `Person ${index}` })),
    );
    const csv = async (query = '') =>
      (await jo.get(`/office/report/download${query}`)).html
        .replaceAll('"', '')
        .trim()
        .split('\r\n');
    expect((await csv()).slice(-5)).toEqual([
      'call-back requests by,group,asked,applied',
      'Language,Another language,1,0',
      'Language,Arabic,1,1',
      'Language,Not given,1,0',
      'Language,Somali,1,0',
    ]);
    expect((await csv('?share=yes')).at(-1)).toBe('Language,Smaller groups together,hidden,hidden');
    expect((await jo.get('/office/report')).html).toContain('Call-back requests, by language');
  });
});

test('the command lists, exports and erases by phone number', async () => {
  const { store, dataDir } = await openStore();
  const [{ reference }] = receive(store, [
    request(),
    request({ name: 'Omar', phone: '07700 900111' }),
  ]);
  expect(await run(dataDir, 'list')).toMatch(/Call-back request from .*, Arabic\n +07700 900789\n/);
  const file = `${temporaryFolder()}/theirs.csv`;
  await run(dataDir, 'export', '--phone', '+44 7700 900789', '--output', file);
  expect(readFileSync(file, 'utf8').replaceAll('"', '').trim().split('\r\n')).toEqual([
    expect.stringMatching(
      /^reference,form,received,done,spam,fname,.*,source,name,language,fee,owed,outcome,topic,given$/,
    ),
    expect.stringMatching(/,callback,.*,07700 900789,.*,website,أمينة بنت مثال,Arabic,,,,,$/),
  ]);
  expect(await run(dataDir, 'erase', '07700900789')).toContain(`Erased 1 form:\n  ${reference}`);
  expect(onDisk(dataDir)).not.toContain('900789');
  expect([...store.submissions.all()]).toHaveLength(1);
});

test('a request is deleted when it is as old as any other form would be', async () => {
  const { store } = await openStore();
  addRecord(store, request(), Date.now() - 31 * DAY);
  expect(purgeUnlessInDoubt(store, 30)).toBe(1);
});

test('a database from before call-back requests opens whole, and takes them', async () => {
  const dataDir = temporaryFolder();
  const old = new (await loadDriver())(databasePath(dataDir));
  migrate(old, MIGRATIONS.slice(0, 6));
  old
    .prepare(
      `INSERT INTO submissions (reference, form, answers, email, fingerprint, spam, received_at)
       VALUES ('E-1234-5678', 'enquiry', ?, '', x'00', 0, 1)`,
    )
    .run(JSON.stringify(ENQUIRY));
  old.close();
  const { store } = await openStore(dataDir);
  receive(store, [request()]);
  expect([...store.submissions.all()]).toMatchObject([
    { reference: 'E-1234-5678', answers: ENQUIRY, became: null },
    { form: 'callback' },
  ]);
});
