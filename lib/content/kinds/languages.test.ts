import { indexEntries } from '@/lib/search/entries';
import { searchRecords } from '@/lib/search/records';
import { createSearch } from '@/lib/search/search';
import { launchChecklists } from '../launch';
import { examineContent } from '../load';
import {
  contentWith,
  course,
  folderWith,
  htmlOf,
  language,
  page,
  problemsWith,
} from '../test-support/folder';
import { ENGLISH_BODY, englishFor } from './language-words';

const ARABIC = { title: 'Arabic', own_name: 'العربية' };
const arabic = async (fields = {}, body?: string) =>
  (await contentWith({ 'languages/ar.md': language({ ...ARABIC, ...fields }, body) })).languages[0];

test('one file makes a page, its other spellings, a search result and a line in the launch check', async () => {
  const files = { 'languages/pl.md': language(), 'languages/ar.md': language(ARABIC) };
  const { content, context } = await examineContent(folderWith(files));
  expect(content.languages).toMatchObject([
    { href: '/ar/', translation: { code: 'ar', dir: 'rtl', name: 'Arabic' } },
    { href: '/pl/', translation: { code: 'pl', dir: 'ltr', own_name: 'Polski' } },
  ]);
  expect(content.spellings).toMatchObject({ '/pl': '/pl/', '/polish': '/pl/' });
  const search = createSearch(indexEntries(searchRecords(content)));
  for (const query of ['Arabic', 'العربية', 'do you speak arabic'])
    expect(search(query).found[0].href).toBe('/ar/');
  const unchecked = launchChecklists(context).find(({ heading }) => /Translations/.test(heading));
  expect(unchecked.items).toHaveLength(2);
});

test('once it is checked, the launch check no longer lists it', async () => {
  const folder = folderWith({ 'languages/pl.md': language({ checked: '1 June 2026' }) });
  const { context } = await examineContent(folder);
  expect(JSON.stringify(launchChecklists(context))).not.toContain('pl.md');
});

test.each([
  ['polish.md', {}, '/pl/'],
  ['PT-br.md', {}, '/pt-BR/'],
  ['sorani.md', { title: 'Sorani', code: 'CKB' }, '/ckb/'],
])('%s %j is at %s', async (name, fields, href) => {
  const { languages } = await contentWith({ [`languages/${name}`]: language(fields) });
  expect(languages[0].href).toBe(href);
});

test.each([
  ['mirpuri.md', { title: 'Mirpuri' }, 'We do not know the code'],
  ['pl.md', { code: 'Polish' }, 'is not a language code'],
  ['con.md', {}, 'a name that the site itself uses'],
  ['pl.md', { checked: '1 June 2099' }, 'still to come'],
  ['pl.md', { try_again: null }, '"try_again" is missing'],
  ['pl.md', { no_signal: englishFor('no_signal') }, '"no_signal" is still in English'],
])('%s %j stops the check', async (name, fields, words) => {
  const problems = await problemsWith({ [`languages/${name}`]: language(fields) });
  expect(problems).toEqual([expect.stringContaining(words)]);
});

test('the starter’s text cannot be published untranslated', async () => {
  const problems = (await problemsWith({ 'languages/pl.md': language({}, ENGLISH_BODY) })).join();
  expect(problems).toMatch(/is starter text.*"What you can learn" is still in English/);
  expect(
    await problemsWith({ 'languages/pl.md': language({ draft: 'yes' }, ENGLISH_BODY) }),
  ).toEqual([]);
});

test.each([
  ['pages/pl.md', page('Words.', { title: 'PL' })],
  ['languages/polski.md', language({ code: 'pl' })],
])('%s cannot share its address', async (name, text) => {
  const problems = await problemsWith({ 'languages/pl.md': language(), [name]: text });
  expect(problems).toEqual([expect.stringContaining('the same address')]);
});

test('in a right-to-left page, numbers and names keep their order, and English is marked', async () => {
  const { intro, translation } = await arabic(
    { phone_wrong: 'مثل 07700 900123' },
    'اتصل {{phone}} عن A+.\n\n{{address}}',
  );
  expect(intro.split('\n')).toEqual([
    '<p>اتصل <a href="tel:+441214960000"><bdi dir="ltr">0121 496 0000</bdi></a> عن <bdi dir="ltr" lang="en-GB" translate="no">A+</bdi>.</p>',
    '<p dir="ltr"><bdi lang="en-GB">1 Example Street, Birmingham</bdi></p>',
  ]);
  expect(translation.words.phone_wrong).toBe('مثل \u206607700\u00A0900123\u2069');
});

test('among Latin letters, the charity’s name and words in backticks are marked as English', async () => {
  const text = language({}, 'Jesteśmy {{name}}. Wybierz `Translate`.');
  expect((await contentWith({ 'languages/pl.md': text })).languages[0].intro).toBe(
    '<p>Jesteśmy <bdi lang="en-GB">Test Charity</bdi>. Wybierz <bdi lang="en-GB">Translate</bdi>.</p>',
  );
});

describe('in an English page', () => {
  test.each([
    [
      'اتصل بنا على {{phone}}',
      '<p dir="rtl">اتصل بنا على <a href="tel:+441214960000"><bdi dir="ltr">0121 496 0000</bdi></a></p>',
    ],
    ['A+ هي دورة', '<p dir="rtl"><bdi dir="ltr" translate="no">A+</bdi> هي دورة</p>'],
    ['أهلا means welcome.', '<p>أهلا means welcome.</p>'],
    ['- One\n- Two\n- ثلاثة', '<ul><li>One</li><li>Two</li><li dir="rtl">ثلاثة</li></ul>'],
    ['## שלום', '<h2 id="שלום" dir="rtl">שלום</h2>'],
    [
      'Take Security+ (SY0-701).',
      '<p>Take <bdi translate="no">Security+</bdi> (<bdi translate="no">SY0-701</bdi>).</p>',
    ],
    [
      '[Email](/training/email), [by email](/training/email)',
      '<p><a href="/Training/Email/" translate="no">Email</a>, <a href="/Training/Email/">by email</a></p>',
    ],
  ])('%j', async (typed, html) => {
    expect(await htmlOf(typed, { 'training/email.md': course() })).toBe(html);
  });
});

describe('Call Me Back', () => {
  test('is built in', async () => {
    const { forms, fixed } = await contentWith({});
    expect(forms.callbackHref).toBe('/Call%20Me%20Back/');
    expect(forms.thanks.callback.nextSteps).not.toEqual([]);
    expect(fixed['call-me-back'].listed).toBe(true);
  });

  test.each([
    [{ title: 'Ring Me' }, '/Ring%20Me/'],
    [{ title: 'Call Me Back', draft: 'yes' }, undefined],
  ])('an editor’s own page %j is where the offers lead', async (fields, href) => {
    const { forms } = await contentWith({ 'pages/call-me-back.md': page('Words.', fields) });
    expect(forms.callbackHref).toBe(href);
  });
});
