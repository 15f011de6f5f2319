import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  certification,
  course,
  emptyFolder,
  folderWith,
  page,
  site,
  write,
} from '@/lib/content/test-support/folder';
import { run } from './command';
import { STARTER_KINDS } from './new';

async function content(folder, ...args) {
  process.env.CONTENT_DIR = folder;
  const lines = [];
  const print = (text) => lines.push(text.replaceAll(`${folder}/`, ''));
  const status = await run(args, { out: print, error: print });
  return { status, text: lines.join('\n') };
}

function npmRun(folder, args, env = {}) {
  const options = {
    encoding: 'utf8',
    shell: true,
    env: { ...process.env, CONTENT_DIR: folder, ...env },
  };
  return spawnSync(`npm run --silent content -- ${args}`, options);
}

describe('check', () => {
  test('passes good content, and names the drafts', async () => {
    const result = await content(
      folderWith({ 'pages/news.md': page('Words.', { draft: 'yes' }) }),
      'check',
    );
    expect(result).toEqual({
      status: 0,
      text: expect.stringMatching(/news\.md is a draft.*\n.*Nothing needs mending/),
    });
  });

  test('as a real command, fails with the file and line and no stack trace', () => {
    const folder = folderWith({ 'pages/news.md': page('Words.', { sumary: 'Words.' }) });
    const { status, stderr } = npmRun(folder, 'check');
    expect(status).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringMatching(
        /pages\/news\.md:4: There is no field called "sumary" here\. Did you mean "summary"\?$/,
      ),
      '',
      'The content has 1 problem to mend.',
    ]);
  });

  test('marks lines for GitHub', async () => {
    const { text } = await content(
      folderWith({ 'pages/a,b.md': page('[Go](/100%)') }),
      'check',
      '--github',
    );
    expect(text).toMatch(
      /^::error file=pages\/a%2Cb\.md,line=6::The link "\/100%25" leads to no page/,
    );
  });
});

describe('show', () => {
  test.each(['Pacific/Kiritimati', 'America/Los_Angeles'])(
    'prints JSON, with the same date in %s',
    (TZ) => {
      const folder = folderWith({ 'pages/news.md': page('• {{name}}', { adopted: '2026-06-01' }) });
      expect(JSON.parse(npmRun(folder, 'show pages/news.md', { TZ }).stdout)).toMatchObject({
        kind: 'page',
        fields: { title: 'News', adopted: { iso: '2026-06-01', text: '1 June 2026' } },
        body: '<ul>\n<li>Test Charity</li>\n</ul>',
        model: { href: '/News/' },
      });
    },
  );

  test('reads a draft, whatever is wrong with other files', async () => {
    const folder = folderWith({
      'training/email.md': course({ draft: 'yes' }),
      'pages/bad.md': '',
    });
    const { text } = await content(folder, 'show', 'content/training/email.md');
    expect(JSON.parse(text).model).toMatchObject({ kind: 'short course', draft: true });
  });

  test('reads a copy kept elsewhere as if it replaced its namesake', async () => {
    const elsewhere = emptyFolder();
    write(elsewhere, { 'email.md': course({ fee: '20' }) });
    const { text } = await content(
      folderWith({ 'training/email.md': course() }),
      'show',
      path.join(elsewhere, 'email.md'),
    );
    expect(JSON.parse(text).model.fee.text).toBe('£20');
  });

  test.each([
    ['pages/bad.md', 'pages/bad.md:1: '],
    ['pages/none.md', 'There is no file'],
    ['illustrations/data.svg', 'is not a page'],
  ])('explains why it cannot show %s', async (file, words) => {
    expect(await content(folderWith({ 'pages/bad.md': '' }), 'show', file)).toEqual({
      status: 1,
      text: expect.stringContaining(words),
    });
  });
});

describe('new', () => {
  test('a language is a valid draft at its code, with every word in English', async () => {
    const folder = folderWith();
    expect((await content(folder, 'new', 'language', 'Polish')).status).toBe(0);
    const starter = readFileSync(path.join(folder, 'languages/polish.md'), 'utf8');
    expect(starter).toMatch(/^own_name: Polski$.*^code: pl$.*^try_again: Try again$/ms);
    write(folder, { 'languages/polish.md': starter.replace('draft: yes', 'draft: no') });
    expect((await content(folder, 'check')).text).toContain('is still in English');
  });

  test.each(STARTER_KINDS.filter((kind) => !['class', 'language'].includes(kind)))(
    'a %s is a valid draft, and stops the check until its starter text is replaced',
    async (kind) => {
      const folder = folderWith();
      const { text } = await content(folder, 'new', kind, 'C++ & You: #1 "Guide"');
      const [file] = /\S+\/c-plus-plus-and-you-1-guide\.md/.exec(text);
      const shown = JSON.parse((await content(folder, 'show', file)).text);
      expect(shown).toMatchObject({
        kind,
        fields: { title: 'C++ & You: #1 "Guide"', draft: true },
      });

      const blank = /^(?=date:$|consent_given:$)(.*)/gm;
      const starter = readFileSync(path.join(folder, file), 'utf8').replace(
        blank,
        '$1 1 June 2020',
      );
      expect(starter).toMatch(/^# .+\ntitle: /m);
      write(folder, { [file]: starter.replace('draft: yes', 'draft: no') });
      const lines = starter.replace('draft: yes', 'draft: no').split('\n');
      const { status, text: report } = await content(folder, 'check');
      expect(status).toBe(1);
      for (const [, line] of report.matchAll(/:(\d+): .* is starter text/g)) {
        lines[line - 1] = lines[line - 1].replace(
          /(?<=^(\w+: |### Week 1: |### |- |\d\. )?)(?=[A-Z](?!eek))/,
          'Our own words. ',
        );
      }
      write(folder, { [file]: lines.join('\n') });
      expect((await content(folder, 'check')).status).toBe(0);
      expect((await content(folder, 'launch')).text).toContain('replace the starter text');
    },
  );

  test.each([
    ['Mail', 'already exists'],
    ['EMAIL', 'same address'],
    ['???', 'no letters'],
    ['x'.repeat(400), '100 or fewer'],
  ])('changes nothing when the title is %s', async (title, words) => {
    const folder = folderWith({ 'training/mail.md': course() });
    expect(await content(folder, 'new', 'course', title)).toEqual({
      status: 1,
      text: expect.stringContaining(words),
    });
    expect(readdirSync(path.join(folder, 'training'))).toEqual(['mail.md']);
    expect(readFileSync(path.join(folder, 'training/mail.md'), 'utf8')).toBe(course());
  });

  test('each class of a course gets its own file, with the course filled in', async () => {
    const folder = folderWith({ 'training/email.md': course() });
    await content(folder, 'new', 'class', 'email');
    expect((await content(folder, 'new', 'class', 'email')).text).toContain('classes/email-2.md');
    const { fields } = JSON.parse((await content(folder, 'show', 'classes/email-2.md')).text);
    expect(fields).toMatchObject({ course: 'Email', draft: true });
  });

  test('a title needs no quotes, and cannot lead out of its folder', async () => {
    const { text } = await content(folderWith(), 'new', 'page', '../Open', 'Day');
    expect(text).toContain('Made pages/open-day.md');
  });
});

describe('launch', () => {
  const REAL = site({
    url: 'https://charity.test',
    charity_number: '1234567',
    phone: '0121 000 0001',
    email: 'office@charity.test',
    address: '2 High Street',
  });

  test('fails while a sample remains', async () => {
    const { status, text } = await content(folderWith(), 'launch');
    expect(status).toBe(1);
    expect(text.match(/\w+(?=" is still a sample)/g)).toEqual([
      'url',
      'charity_number',
      'phone',
      'email',
      'address',
    ]);
  });

  test('flags a payment link that is in test mode', async () => {
    const withLink = (code) => ({
      'site.md': site({ stripe_payment_link: `https://buy.stripe.com/${code}` }),
    });
    const said = async (code) => (await content(folderWith(withLink(code)), 'launch')).text;
    expect(await said('test_aB3')).toContain('This is a test link');
    expect(await said('aB3')).not.toContain('This is a test link');
  });

  test('fails while a policy is not adopted', async () => {
    const folder = folderWith({
      'site.md': REAL,
      'policies/fire.md': page('Words.', { adopted: '' }),
    });
    expect(await content(folder, 'launch')).toEqual({
      status: 1,
      text: expect.stringContaining('policies/fire.md:4'),
    });
  });

  test('leads with what blocks it, and sums up a long list unless asked for it all', async () => {
    const pages = [...'abcdefghi'].map((title) => [
      `pages/${title}.md`,
      page('Words.', { title, unconfirmed: 'all' }),
    ]);
    const folder = folderWith(Object.fromEntries(pages));
    const { text } = await content(folder, 'launch');
    expect(text).toMatch(/^Not ready to launch.*\n\nNeeded before launch. Sample details/);
    expect(text).not.toContain('pages/i.md');
    expect((await content(folder, 'launch', '--all')).text).toContain(
      'pages/i.md:4: unconfirmed: all',
    );
  });

  test('fails for a privacy notice that is not adopted', async () => {
    const notice = page('Words.', { title: 'Privacy Notice', legal: 'yes' });
    const folder = folderWith({ 'site.md': REAL, 'pages/privacy-notice.md': notice });
    const { status, text } = await content(folder, 'launch');
    expect(status).toBe(1);
    expect(text).toMatch(/Needed before launch. Legal pages not adopted: 1\n.*Privacy Notice/);
  });

  test('lists the rest without failing', async () => {
    const folder = folderWith({
      'site.md': REAL,
      'policies/fire.md': page('Words.', { adopted: '1/1/2020', review_date: '1/1/2021' }),
      'policies/next.md': page('Words.', { title: 'Next', draft: 'yes' }),
      'policies/staff-handbook.md': page('Words.', { title: 'Staff Handbook' }),
      'training/email.md': course({ unconfirmed: 'the outline', next_start: '2/1/2020' }),
      'certifications/a.md': certification({ fee: '300', closes_on: '3/1/2020', successor: 'X-2' }),
    });
    const { status, text } = await content(folder, 'launch');
    expect(status).toBe(0);
    for (const words of [
      'training/email.md:10: unconfirmed: the outline',
      'Email has no fee',
      'its start on 2 January 2020 has passed',
      'whether the A+ fee includes the exam',
      '"stripe_publishable_key" is not set',
      'closed on 3 January 2020. Update the page for X-2',
      'due for review on 1 January 2021',
      'Staff Handbook is not adopted',
      'Ready to launch',
    ]) {
      expect(text).toContain(words);
    }
  });
});

test.each([
  [['chekc'], 'Did you mean "check"?'],
  [['new', 'coarse', 'Title'], 'Did you mean "course"?'],
  [['new', 'course'], 'Usage'],
  [[], 'Usage'],
])('%j gets help', async (args, words) => {
  expect(await content(folderWith(), ...args)).toEqual({
    status: 2,
    text: expect.stringContaining(words),
  });
});
