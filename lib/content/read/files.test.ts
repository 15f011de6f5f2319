import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { readContent } from '../load';
import {
  contentWith,
  folderWith,
  news,
  only,
  page,
  problemsWith,
  site,
} from '../test-support/folder';

const CLEAN = page('Deposit £50 – it’s “fair”.\n\n- Café\n- Two', { title: 'Siân’s News' });
const WINDOWS = { '–': '\x96', '’': '\x92', '“': '\x93', '”': '\x94' };
const windows1252 = (text) =>
  Buffer.from(
    text.replace(/[–’“”]/g, (mark) => WINDOWS[mark]),
    'latin1',
  );
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a file reads the same as a clean one', () => {
  test.each([
    ['with a byte-order mark', `\uFEFF${CLEAN}`],
    ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['with CR alone', CLEAN.replaceAll('\n', '\r')],
    ['with blank lines first', `\n \n${CLEAN}`],
    ['with spaces round its fences', CLEAN.replaceAll('---', ' --- ')],
    ['with no last line break', CLEAN.trimEnd()],
    ['as Windows-1252', windows1252(CLEAN)],
    [
      'half as Windows-1252',
      Buffer.concat([Buffer.from(CLEAN.slice(0, 30)), windows1252(CLEAN.slice(30))]),
    ],
    ['as Notepad\'s "Unicode"', utf16(`\uFEFF${CLEAN}`)],
    ['as big-endian UTF-16', utf16(`\uFEFF${CLEAN}`).swap16()],
    ['as UTF-16 with no mark', utf16(CLEAN)],
    ['with accents apart from their letters', CLEAN.normalize('NFD')],
    [
      'with invisible characters',
      CLEAN.replace('title', '\u200Btitle').replace('Dep', 'De\u00ADp'),
    ],
    ['with no space after a colon', CLEAN.replace('title: ', 'title:')],
    ['with no-break spaces', CLEAN.replaceAll(' ', '\u00A0')],
    ['with a tab before a field', CLEAN.replace('summary', '\tsummary')],
    [
      "with a phone's capital letters",
      CLEAN.replace('title', 'Title').replace('summary', 'SUMMARY '),
    ],
    ['with a value carried on to a second line', CLEAN.replace('What is', 'What\n  is')],
    ['with a folded value', CLEAN.replace('What is', '>-\n  What\n  is')],
    ['with quoted values', CLEAN.replace('What is new.', '"What is new."')],
  ])('%s', async (_name, text) => {
    const read = await news(text);
    expect(read).toEqual(await news(CLEAN));
    expect(read.title).toBe('Siân’s News');
    expect(read.intro).toContain('Deposit £50 – it’s “fair”.');
  });
});

describe('a file that cannot be read safely stops the check', () => {
  test.each([
    ['an autocorrected opening fence', page().replace('---', '—-'), 1, 'three hyphens'],
    ['an autocorrected closing fence', page().replace('\n---', '\n—'), 4, 'autocorrect'],
    ['a fence of four', page().replace('\n---', '\n----'), 4, 'three hyphens'],
    ['no closing fence', page().replace('\n---', ''), 1, 'never end'],
    ['no opening fence', 'title: News\n\nWords.', 1, 'must start with a line of ---'],
    ['an empty file', '', 1, 'must start with a line of ---'],
    ['a line that is no field', page().replace('\n---', '\nand more\n---'), 4, 'is not a field'],
    ['a lost character', page('Deposit \uFFFD50'), 6, 'damaged by an earlier save'],
    ['text saved twice over', page('Deposit Â£50'), 6, 'damaged by an earlier save'],
    ['a control character', page('Ring\x07'), 6, 'hidden control character'],
    ['a Word file with a new name', Buffer.from('PK\x03\x04words'), 1, 'not a plain text file'],
    ['rich text', '{\\rtf1 words}', 1, 'not a plain text file'],
  ])('%s', async (_name, text, line, words) => {
    expect(await problemsWith({ 'pages/news.md': text })).toEqual(
      only(`pages/news.md:${line}`, words),
    );
  });

  test.each(['---js', '--- javascript', '---coffee'])(
    '%s, whose code is never run',
    async (fence) => {
      const text = `${fence}\n{ title: (process.env.FENCE_RAN = 'yes') }\n---\n`;
      expect(await problemsWith({ 'pages/news.md': text })).toEqual(only('pages/news.md:1', fence));
      expect(process.env.FENCE_RAN).toBeUndefined();
    },
  );

  test('a forgotten closing fence, when the body has a rule in it', async () => {
    const text = '---\ntitle: News\nsummary: New.\n\nFirst words.\n\n---\n\nMore.';
    expect(await problemsWith({ 'pages/news.md': text })).toEqual(
      only('pages/news.md:5', 'put a line of ---'),
    );
  });
});

describe('limits', () => {
  const withFields = (lines) => page().replace('\n---', `\n${lines}\n---`);
  const deep = Array.from({ length: 50 }, (_, at) => `${' '.repeat(at)}order:`).join('\n');

  test.each([
    ['a file over 1 MB', page('word '.repeat(220_000)), 1, 'the limit is 1 MB'],
    ['YAML that expands', withFields('a: &a [x, x]\nb: &b [*a, *a]'), 4, 'refer to one another'],
    ['a YAML alias', withFields('heading: *a'), 4, 'refer to one another'],
    ['brackets in brackets', withFields(`search_words: ${'['.repeat(400)}`), 4, 'nested'],
    ['endless fields', withFields('# note\n'.repeat(500)), 1, 'more than 400 lines'],
    ['an endless field', withFields(`heading: ${'x'.repeat(5000)}`), 4, 'Shorten it to 150'],
    ['quotations in quotations', page('> '.repeat(5000)), 6, 'only 10 deep'],
    ['a run of brackets', page('[a]('.repeat(4000)), 6, 'too long to read'],
    ['a run of stars', page(`${'*'.repeat(900)}a`), 6, 'too long to read'],
    ['run after run', page(`${'['.repeat(500)}\n\n`.repeat(900)), 10, 'too many brackets'],
    ['a very wide table', page('|a'.repeat(500)), 6, 'only 20 columns'],
    [
      'table after table',
      page(`| A | B |\n| - | - |\n${'| 1 | 2 |\n'.repeat(97)}\n`.repeat(90)),
      2531,
      'over 5000 cells',
    ],
    ['an endless body', page('a\n\n'.repeat(6000)), 10_001, 'over 10000 lines'],
  ])('%s is refused', async (_name, text, line, words) => {
    expect(await problemsWith({ 'pages/news.md': text })).toEqual(
      only(`pages/news.md:${line}`, words),
    );
  });

  test('fields inside fields are refused', async () => {
    const problems = await problemsWith({ 'pages/news.md': withFields(deep) });
    expect(problems).toContainEqual(only('pages/news.md:6', 'cannot be nested')[0]);
  });

  test('one bad file cannot bury the rest', async () => {
    const problems = await problemsWith({ 'pages/news.md': page('[a](/none)\n\n'.repeat(200)) });
    expect(problems).toHaveLength(51);
    expect(problems.at(-1)).toContain('There is more');
  });
});

describe('files in the folder', () => {
  test("the operating system's clutter is ignored", async () => {
    const names = [
      '.DS_Store',
      '._a.md',
      '~$a.md',
      'Thumbs.db',
      'desktop.ini',
      'a.md~',
      'a.md.bak',
    ];
    const clutter = Object.fromEntries(names.map((name) => [`pages/${name}`, '\0']));
    expect((await contentWith(clutter)).pages).toEqual((await contentWith({})).pages);
  });

  test.each([
    ['B.MD', 'b'],
    ['Open Day (2).md', 'open-day-2'],
  ])('%s is read', async (name, file_name) => {
    const { pages } = await contentWith({ [`pages/${name}`]: page() });
    expect(pages).toContainEqual(expect.objectContaining({ title: 'News', file_name }));
  });

  test.each([
    ['pages/c.md.txt', 'named "c.md"'],
    ['pages/c.docx', 'named "c.md"'],
    ['pages/c', 'named "c.md"'],
    ['trainning/c.md', 'the folder training'],
    ['pages/old/c.md', 'the folder pages'],
    ['news.md', 'one of these folders'],
  ])('%s is not passed over in silence', async (name, words) => {
    expect(await problemsWith({ [name]: page() })).toEqual(only(`${name}:1`, words));
  });

  test.each(['site.md', 'messages.md', 'pages/donate.md', 'illustrations/data.svg'])(
    '%s must be there',
    async (name) => {
      expect(await problemsWith({ [name]: null })).toEqual(only(`${name}:1`, 'missing'));
    },
  );

  test('a shortcut to nothing is named', async () => {
    const folder = folderWith();
    symlinkSync(path.join(folder, 'gone'), path.join(folder, 'pages/news.md'));
    const { problems } = await readContent(folder);
    expect(problems).toEqual([
      expect.objectContaining({ message: expect.stringMatching(/cannot be opened/) }),
    ]);
  });

  test('a missing content folder is named', async () => {
    const { problems } = await readContent(path.join(folderWith(), 'none'));
    expect(problems[0].message).toContain('CONTENT_DIR');
  });
});

describe('a Stripe secret key', () => {
  const secret = ['sk', 'live', 'NotARealKey12345678'].join('_');

  test.each([
    ["as the buy button's key", site({ stripe_publishable_key: secret })],
    ['as the phone number', site({ phone: secret })],
    ['in a note', site().replace('name:', `# ${secret}\nname:`)],
    ['on a line of its own', site().replace('name:', `${secret}\nname:`)],
    ['in the body', site({}, secret.replace('sk', 'rk'))],
    ['in a file with a broken fence', site().replace('---', `---${secret}`)],
  ])('%s stops the check, and is not printed', async (_name, text) => {
    const printed = (await problemsWith({ 'site.md': text })).join('\n');
    expect(printed).toMatch(/site\.md:\d+: (\w+: )?This line holds a Stripe secret key/);
    expect(printed).not.toContain('NotARealKey');
  });

  test('is not seen in ordinary words', async () => {
    expect((await news(page('See risk_test_plan.'))).intro).toContain('risk_test_plan');
  });
});
