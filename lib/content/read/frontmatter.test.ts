import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import jsYaml from 'js-yaml';
import { parse, stringify } from 'yaml';
import { readContent } from '../load';
import { RELEASE_1 } from '../test-support/release';
import {
  contentWith,
  course,
  emptyFolder,
  news,
  only,
  page,
  problemsWith,
  site,
} from '../test-support/folder';
import * as field from './field-types';
import { readFields } from './fields';
import { splitFrontmatter } from './frontmatter';

const courseWith = async (fields, more = {}) =>
  (await contentWith({ 'training/email.md': course(fields), ...more })).courses[0];

describe('what another program writes means what YAML says', () => {
  test.each(['null', '~', 'NULL', '[]', '[ ]', '>-', '|', '""', "''", '\n  -'])(
    '%j is not set',
    async (typed) => {
      const files = { 'site.md': site({ notice: typed, opening_hours: typed }) };
      const { site: read } = await contentWith(files);
      expect([read.notice, read.opening_hours]).toEqual([undefined, undefined]);
      const fields = { entry_needs: typed, fee: typed, before: typed, search_words: typed };
      expect(await courseWith(fields)).toMatchObject({
        entry_needs: undefined,
        fee: undefined,
        before: [],
        search_words: [],
      });
    },
  );

  test.each([
    ['"We are the\n  #1 choice."', 'We are the #1 choice.'],
    ['We are the\n  #1 choice.', 'We are the #1 choice.'],
    ['Our #1 course\n  is free.', 'Our #1 course is free.'],
    ['Doors open from\n  about 9:30', 'Doors open from about 9:30'],
    ['We teach three\n  things: one, two', 'We teach three things: one, two'],
    ['"Its\n  title: a word"', 'Its title: a word'],
    ['>-\n  One\n  order: 2\n  # three\n  ---\n\n  four', 'One order: 2 # three --- four'],
    ['|2\n  One\n  two', 'One two'],
    ['"One \\\n  two"', 'One two'],
    ['"One\\ntwo\\_\\u00A3"', 'One two £'],
    ["'It''s' # a note", "It's"],
    ['"null"', 'null'],
    ['Words\n  # a note', 'Words'],
    ["['A laptop', 'An email']", 'A laptop, An email'],
  ])('summary: %j', async (summary, meant) => {
    expect((await news(page('Words.', { summary }))).summary).toBe(meant);
  });

  test('an escaped pound sign is a pound sign', async () => {
    expect((await courseWith({ fee: '"\\xA3250"' })).fee.text).toBe('£250');
  });

  test.each([
    "['Phones, Tablets and Apps']",
    '["Phones, Tablets\n  and Apps"]',
    "[\n  'Phones, Tablets and Apps',\n]",
    '\n  - >-\n    Phones, Tablets\n    and Apps',
    '\n- Phones, Tablets\n  and Apps',
    '"Phones, Tablets and Apps"',
  ])('previous_titles: %j is one title', async (previous_titles) => {
    expect((await courseWith({ previous_titles })).previous_titles).toEqual([
      'Phones, Tablets and Apps',
    ]);
  });

  test.each([
    ['[computer\n  repair, b]', ['computer repair', 'b']],
    ['a, computer\n  repair', ['a', 'computer repair']],
    ['"a, b"', ['a', 'b']],
    ['one\n  two', ['one', 'two']],
    ['|\n  one\n  two', ['one', 'two']],
    ['\n- Week 1: Wi-Fi\n- Our #1\n- [New] x', ['Week 1: Wi-Fi', 'Our #1', '[New] x']],
    ['\n- Our #1\n- b', ['Our #1', 'b']],
  ])('search_words: %j', async (search_words, meant) => {
    expect((await courseWith({ search_words })).search_words).toEqual(meant);
  });

  test.each([
    ['"Ring\\a"', 'Take the quotes away'],
    ['"Half\\q"', 'Take the quotes away'],
    ['\n  en: Words', 'cannot be nested'],
  ])('summary: %j stops the check', async (summary, words) => {
    expect(await problemsWith({ 'pages/news.md': page('Words.', { summary }) })).toEqual(
      only('pages/news.md:3', words),
    );
  });
});

const WRITERS = {
  yaml: (data) => stringify(data),
  'yaml, narrow': (data) =>
    stringify(data, { lineWidth: 24, minContentWidth: 8, indentSeq: false }),
  'yaml, in single quotes': (data) =>
    stringify(data, { lineWidth: 30, defaultStringType: 'QUOTE_SINGLE' }),
  'yaml, in double quotes': (data) =>
    stringify(data, { lineWidth: 30, defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN' }),
  'yaml, folded': (data) =>
    stringify(data, { lineWidth: 30, defaultStringType: 'BLOCK_FOLDED', defaultKeyType: 'PLAIN' }),
  'js-yaml': (data) => jsYaml.dump(data),
  'js-yaml, narrow': (data) =>
    jsYaml.dump(data, { lineWidth: 20, indent: 4, styles: { '!!null': 'canonical' } }),
  'js-yaml, in brackets': (data) => jsYaml.dump(data, { flowLevel: 1 }),
  'js-yaml, in quotes': (data) => jsYaml.dump(data, { forceQuotes: true, quotingType: '"' }),
};

describe.each(Object.entries(WRITERS))('written by %s', (_name, write) => {
  test('any fields read back the same', () => {
    const schema = { title: field.text(''), summary: field.text(''), words: field.list('') };
    const word = fc.oneof(
      fc.constantFrom(
        'null',
        'title:',
        'about',
        '9:30',
        '#1',
        '#',
        '-',
        '---',
        '0123',
        'yes',
        '£5',
        'دورة',
        'a,',
      ),
      fc.string({
        unit: fc.constantFrom(...'#:-"\'\\[]{&*!|>%@`,?~ab1’'),
        minLength: 1,
        maxLength: 6,
      }),
    );
    const words = fc.array(word, { minLength: 1, maxLength: 14 }).map((parts) => parts.join(' '));
    const text = words.filter((value) => /[^\s,]/.test(value));
    const fields = fc.record({
      title: text,
      words: fc.array(text, { maxLength: 3 }),
      summary: fc.option(text),
    });
    const property = fc.property(fields, (data) => {
      const problems = [];
      const report = (_line, message) => problems.push(message);
      const file = `---\n${write({ ...data })}---\n`;
      const read = readFields(splitFrontmatter(file, Object.keys(schema), report), schema, report);
      expect({ file, problems, read }).toEqual({
        file,
        problems: [],
        read: { ...data, summary: data.summary ?? '' },
      });
    });
    fc.assert(property, { seed: 2008, numRuns: 400 });
  });

  test('the first release’s content reads the same', async () => {
    const folder = emptyFolder();
    cpSync(RELEASE_1, folder, { recursive: true });
    const model = async () => {
      const { content, problems } = await readContent(folder);
      expect(problems).toEqual([]);
      return JSON.stringify(content, (key, value) => (key === 'position' ? undefined : value), 1);
    };
    const before = await model();
    for (const name of readdirSync(folder, { recursive: true }).filter((each) =>
      each.endsWith('.md'),
    )) {
      const file = path.join(folder, name);
      const rewritten = readFileSync(file, 'utf8').replace(
        /^---\n([^]*?)^---\n/m,
        (whole, fields) => {
          // Read as text, since a program that took 0000000 for a number has lost it for good.
          const data = Object.entries(parse(fields, { schema: 'failsafe' }) ?? {});
          return data.length > 0
            ? `---\n${write(Object.fromEntries(data.map(([key, value]) => [key, value || null])))}---\n`
            : whole;
        },
      );
      writeFileSync(file, rewritten);
    }
    expect(await model()).toBe(before);
  });
});
