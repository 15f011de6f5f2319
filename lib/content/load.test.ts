import { HtmlValidate } from 'html-validate';
import { loadContent, readContent } from './load';
import { ContentError } from './problems';
import { course, folderWith, page, problemsWith, write } from './test-support/folder';

const ENVIRONMENT = { ...process.env };
afterEach(() => {
  process.env = { ...ENVIRONMENT };
});

test("the site's own content has no problems, and all its HTML is valid", async () => {
  const { content, problems } = await readContent('content', { drafts: true });
  expect(problems).toEqual([]);

  const fragments = new Set();
  JSON.stringify(content, (_key, value) => {
    if (typeof value === 'string' && /^<[a-z]/.test(value)) fragments.add(value);
    return value;
  });
  expect(fragments.size).toBeGreaterThan(0);
  const validator = new HtmlValidate({ root: true, extends: ['html-validate:standard'] });
  for (const html of fragments) expect((await validator.validateString(html)).results).toEqual([]);
});

test('every problem is reported at once, by file and line', async () => {
  const problems = await problemsWith({
    'training/email.md': course({ level: 'hard', fee: 'lots' }),
    'pages/news.md': page('[Go](/none)\n\n<b>\n\n![](none.jpg)', { order: 'x' }),
  });
  expect(problems.map((problem) => problem.split(': ')[0])).toEqual([
    ...[4, 7, 9, 11].map((line) => `pages/news.md:${line}`),
    ...[5, 10].map((line) => `training/email.md:${line}`),
  ]);
});

describe('loadContent', () => {
  const titles = async () => (await loadContent()).pages.map(({ title }) => title);

  test('a build reads CONTENT_DIR once, without drafts', async () => {
    process.env.CONTENT_DIR = folderWith({ 'pages/news.md': page('Words.', { draft: 'yes' }) });
    expect(await titles()).not.toContain('News');
    expect(await loadContent()).toBe(await loadContent());
  });

  test('the preview shows drafts, and follows each change, mistake and mend', async () => {
    const folder = folderWith({ 'pages/news.md': page('Words.', { draft: 'yes' }) });
    Object.assign(process.env, { CONTENT_DIR: folder, NODE_ENV: 'development' });
    expect(await titles()).toContain('News');
    expect(await loadContent()).toBe(await loadContent());

    write(folder, { 'pages/news.md': page('[Go](/none)') });
    await expect(loadContent()).rejects.toThrow(ContentError);
    await expect(loadContent()).rejects.toThrow(/news\.md:6: The link/);

    write(folder, { 'pages/news.md': page('Words.', { title: 'Events' }) });
    expect(await titles()).toContain('Events');

    write(folder, { 'pages/news.md': null });
    expect(await titles()).not.toContain('Events');
  });
});
