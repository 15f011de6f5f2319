import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { fixtureManifest, writeFixtureSite } from '../test-support/fixture-site';
import { startSite } from '../test-support/in-process';
import { APPLICATION, ENQUIRY, postJson, postNatively } from '../test-support/posts';

function read(html: string) {
  const { document, FormData } = new JSDOM(html).window;
  const form = document.querySelector('form[data-form]');
  return { document, form, answers: form && Object.fromEntries(new FormData(form)) };
}

const text = async (url: string | URL) => (await fetch(url)).text();

describe('with JavaScript off', () => {
  test.each([
    ['/contactform', ENQUIRY, '/Enquiry%20Sent/', ''],
    ['/enrolnow', APPLICATION, '/Application%20Sent/', '&course=Security%2B'],
  ])('%s leads to a thank-you page with the reference', async (route, fields, href, course) => {
    const { url, stored } = await startSite();
    const { status, headers } = await postNatively(url + route, fields);
    const { reference } = stored()[0];
    expect([status, headers.get('location')]).toEqual([
      303,
      `${href}?reference=${reference}${course}`,
    ]);

    const thanks = await fetch(url + headers.get('location'));
    const { document } = read(await thanks.text());
    expect(thanks.headers.get('cache-control')).toBe('no-store');
    expect(document.querySelector('[data-thanks]').textContent).toContain(reference);
    expect(document.querySelector('script')).toBeNull();
  });

  test('errors come back in the page, with every answer as text', async () => {
    const { url } = await startSite();
    const typed = { ...APPLICATION, fname: '"><b>$& $`</b>', sname: '</form>', email: 'a@b' };
    const { status, headers, html } = await postNatively(`${url}/enrolnow`, typed);
    const { document, answers } = read(html);
    expect([status, headers.get('cache-control')]).toEqual([422, 'private, no-cache']);
    expect(headers.get('content-encoding')).toMatch(/^(br|gzip)$/);
    expect(document.title).toBe('Error: How To Enrol');
    expect(document.querySelector('[data-notice] a').hash).toBe('#application-email');
    expect({ education: '', howdidyouhear: '', ...answers }).toMatchObject(typed);
    expect(document.querySelectorAll('footer, form[role=search]')).toHaveLength(2);
    expect(document.querySelector('script, [as=script], b')).toBeNull();
  });

  test('a likely slip is queried once, then stored; a post from elsewhere is never kept waiting', async () => {
    const { url, stored } = await startSite();
    const typed = { ...ENQUIRY, email: 'amina@gmail.con' };
    const blank = read(await text(`${url}/Contact%20Us/`)).answers;
    const asked = read((await postNatively(`${url}/contactform`, { ...blank, ...typed })).html);
    expect(asked.document.querySelector('[data-notice]').textContent).toContain('amina@gmail.com?');
    expect(stored()).toEqual([]);
    const slip = await postNatively(`${url}/contactform`, { ...asked.answers, fname: '' });
    const mended = { ...read(slip.html).answers, fname: typed.fname };
    expect((await postNatively(`${url}/contactform`, mended)).status).toBe(303);
    expect((await postNatively(`${url}/contactform`, { ...typed, text: 'Two' })).status).toBe(303);
    expect((await postJson(`${url}/contactform`, { ...typed, text: 'Three' })).status).toBe(201);
    expect(stored()).toHaveLength(3);
  });

  test('a post over the rate limit keeps its answers', async () => {
    const { url } = await startSite({ RATE_LIMIT: '1' });
    await postNatively(`${url}/enrolnow`, APPLICATION);
    const { status, html } = await postNatively(`${url}/contactform`, ENQUIRY);
    expect(status).toBe(429);
    expect(html).toContain('Too many forms');
    expect(read(html).answers).toMatchObject(ENQUIRY);
  });

  test('a post that is too large gets a page that says so', async () => {
    const { url } = await startSite();
    const { status, html } = await postNatively(`${url}/contactform`, { text: 'x'.repeat(70_000) });
    expect(status).toBe(413);
    expect(html).toContain('too long');
  });

  test('the answers come back even if the built page has lost its form, which is logged', async () => {
    const { url, log } = await startSite(
      {},
      writeFixtureSite({ 'Contact Us/index.html': 'Closed' }),
    );
    const { html } = await postNatively(`${url}/contactform`, { ...ENQUIRY, phone: '' });
    expect(read(html).answers.text).toBe(ENQUIRY.text);
    expect(log).toContainEqual(expect.stringMatching(/Contact.*has no place for its form/));
  });

  test('reloading the address of a returned form leads to the form', async () => {
    const { url } = await startSite();
    expect((await fetch(`${url}/enrolnow`)).url).toBe(`${url}/How%20To%20Enrol/`);
  });

  test.each([
    ['A%2B', 'A+'],
    ['A+', 'A+'],
    ['Website%20Design%20%26%20Web%20Analytics', 'Website Design & Web Analytics'],
  ])('?course=%s is chosen, and nothing else changes', async (query, course) => {
    const { url } = await startSite();
    const html = await text(`${url}/How%20To%20Enrol/?course=${query}`);
    const unselected = (page: string) =>
      page.replaceAll(' selected=""', '').replace(/,"answers":{.*?}/, '');
    expect(read(html).answers.coursename).toBe(course);
    expect(unselected(html)).toBe(unselected(await text(`${url}/How%20To%20Enrol/`)));
  });

  test.each([
    ['How To Enrol', 'course=Knitting'],
    ['How To Enrol', 'course=A%2B&course=A%2B'],
    ['Enquiry Sent', 'reference=Phone+this+number'],
  ])('%s with ?%s is the page as built', async (title, query) => {
    const { url, outDir } = await startSite();
    const built = readFileSync(join(outDir, title, 'index.html'), 'utf8');
    expect(await text(`${url}/${title}/?${query}`)).toBe(built);
  });
});

test('when the pages are on another host, links lead back there', async () => {
  const outDir = writeFixtureSite({}, fixtureManifest('https://forms.example.org'));
  const { url } = await startSite({ ALLOWED_ORIGINS: 'https://www.example.org' }, outDir);
  const returned = read((await postNatively(`${url}/contactform`, {})).html);
  const { headers } = await postNatively(`${url}/contactform`, ENQUIRY);
  const thanks = read(await text(url + headers.get('location')));

  expect(returned.form.action).toBe('https://forms.example.org/contactform');
  for (const { document } of [returned, thanks]) {
    expect(document.querySelector('.brand').href).toBe('https://www.example.org/');
    expect(document.querySelector('a[href^="/"]')).toBeNull();
    expect(document.querySelector('img').getAttribute('src')).toBe('/icon.svg');
  }
});
