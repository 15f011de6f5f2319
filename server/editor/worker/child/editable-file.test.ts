import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'yaml';
import { listFolder } from '@/lib/content/read/files';
import { news } from '@/lib/content/test-support/folder';
import { EditableFile } from './editable-file';
import { tidy } from './field-text';
import { keepingAddress } from './renaming';

const COURSE = 'training/a.md';
const open = (text, path = COURSE) => new EditableFile(path, Buffer.from(text));
const saved = (text, answers, path = COURSE) => String(open(text, path).with(answers));
const fields = (lines) => `---\n${lines}\n---\n\nWords.\n`;

/** All that a browser posts when nothing has been touched. */
function asPosted(file) {
  const answers = Object.entries(file.kind.fields).map(([name, { control }]) => [
    name,
    control === 'list' ? [file.values(name).join('\r\n')] : [...file.values(name), ''],
  ]);
  const body = file.textFrom(file.firstLine).replaceAll('\n', '\r\n');
  return { ...Object.fromEntries(answers), body: [body] };
}

test.each(['content', 'lib/content/defaults', 'lib/content/test-support/release-1'])(
  'every file in %s opens as a form, and saving it changes nothing',
  (folder) => {
    const files = listFolder(folder).filter(({ path }) => /(?<!readme)\.md$/i.test(path));
    expect(files.length).toBeGreaterThan(3);
    for (const { path, absolute } of files) {
      const file = new EditableFile(path, readFileSync(absolute));
      expect({ path, isForm: file.isForm }).toEqual({ path, isForm: true });
      expect(file.with(asPosted(file))).toEqual(file.bytes);
      expect(file.with({ whole_file: [file.textFrom(1)] })).toEqual(file.bytes);
    }
  },
);

describe('only what was edited changes', () => {
  const text = (fee, last) =>
    `\n---\n# A note\nTitle :  "Café"  \n\nFee: ${fee}\nnext_start: 01/06/2027\ndraft: No\n---\n\nIt’s £5.\u00A0 \n\n${last}`;
  const windows = (words) => Buffer.from(words.replaceAll('’', '\x92'), 'latin1');

  test.each([
    ['UTF-8', (words) => Buffer.from(words)],
    [
      'a byte-order mark and CRLF',
      (words) => Buffer.from(`\uFEFF${words.replaceAll('\n', '\r\n')}`),
    ],
    [
      'mixed line endings',
      (words) => Buffer.from(words.replace('note\n', 'note\r\n').replace(' \n\nL', ' \r\n\rL')),
    ],
    ['Windows-1252', windows],
    ['UTF-16', (words) => Buffer.from(`\uFEFF${words}`, 'utf16le')],
    ['big-endian UTF-16', (words) => Buffer.from(`\uFEFF${words}`, 'utf16le').swap16()],
  ])('in a file saved with %s', (_how, encode) => {
    const file = new EditableFile(COURSE, encode(text('£10', 'Last')));
    const answers = asPosted(file);
    expect(file.with(answers)).toEqual(file.bytes);
    const body = [answers.body[0].replace('Last', 'Last’s end')];
    expect(file.with({ ...answers, fee: ['£20'], body })).toEqual(
      encode(text('£20', 'Last’s end')),
    );
  });

  test('letters that Windows-1252 lacks are still read back', async () => {
    const file = new EditableFile(
      'pages/news.md',
      windows(`---\ntitle: Café\nsummary: Old\n---\n`),
    );
    const page = await news(file.with({ summary: ['Łódź é'] }));
    expect(page).toMatchObject({ title: 'Café', summary: 'Łódź é' });
  });

  test.each([
    ['title: A', { fee: ['5'] }, 'title: A\nfee: 5'],
    ['title: A\nfee: 5', { fee: [''] }, 'title: A\nfee:'],
    ['title: A', { fee: [''], draft: [] }, 'title: A'],
    ['title: A\ndraft: Yes', { draft: [] }, 'title: A\ndraft: no'],
    ['title: A\nfee:\nfee: 5', { fee: ['6'] }, 'title: A\nfee:\nfee: 6'],
    ['title: A', { next_start: ['2027-06-01'] }, 'title: A\nnext_start: 1 June 2027'],
    ['title: A', { title: ['Week 1: #2'] }, 'title: "Week 1: #2"'],
    ['title: A', { title: ['null'] }, 'title: "null"'],
    ['title: A', { title: ['B\r\nfee: 9'] }, 'title: "B fee: 9"'],
    ['title: "A" # why', { title: ['B'] }, '# why\ntitle: B'],
    ['title: >-\n  One\n  two\n# next\nfee: 5', { title: ['B'] }, 'title: B\n# next\nfee: 5'],
    ['title: A\njobs: x, y', { jobs: ['x\ny\nz'] }, 'title: A\njobs: x, y, z'],
    ['title: A\njobs: x', { jobs: ['x, y'] }, 'title: A\njobs:\n  - x, y'],
    [
      "title: A\njobs:\n- 'x'\n# note\n- y",
      { jobs: ['x\nz\nw'] },
      "title: A\njobs:\n- 'x'\n# note\n- z\n- w",
    ],
    ['title: A\njobs:\n  - x\n  - y', { jobs: [''] }, 'title: A\njobs:'],
    ['title: A', { unknown: ['x'], constructor: ['x'] }, 'title: A'],
  ])('%j with %j', (before, answers, after) => {
    expect(saved(fields(before), answers)).toBe(fields(after));
  });

  test('a file with no fields gains them, and one with no text gains that', () => {
    expect(saved('## A\n', { unconfirmed: ['it'] }, 'messages.md')).toBe(
      '---\nunconfirmed: it\n---\n## A\n',
    );
    expect(saved('---\ntitle: A\n---', { body: ['Words'] })).toBe('---\ntitle: A\n---\nWords');
  });
});

test('a form shows what the check understood, or else what was typed', () => {
  const file = open(
    fields('title: A\nlevel: First-Steps\ngoals: Work, wrok\ncoming_soon: Y\nbefore: "B, C"'),
  );
  const names = ['level', 'goals', 'coming_soon', 'before', 'fee'];
  expect(names.map((name) => file.values(name))).toEqual([
    ['first steps'],
    ['Work', 'wrok'],
    ['yes'],
    ['B, C'],
    [],
  ]);
  const dates = open(fields('course: A\nstarts: 1/6/2027\nends: 31 Sept'), 'classes/a.md');
  expect([dates.values('starts'), dates.values('ends')]).toEqual([['2027-06-01'], ['31 Sept']]);
});

test.each([
  fields('title: A\nsumary: B'),
  fields('title: A\ntitle: B'),
  fields('title: A\nstray words'),
  '---js\ntitle: A\n---\n',
  '---\ntitle: A\n',
  'Only words.',
])('%j is edited as plain text, since a form would hide its mistake', (text) => {
  expect(open(text).isForm).toBe(false);
});

test.each([
  ['README.md', 'Notes.', 'not part of the website'],
  ['elsewhere/a.md', 'Words.', 'would not be shown'],
  [COURSE, 'PK\x03\x04', 'not a plain text file'],
])('%s cannot be opened, and says why', (path, text, words) => {
  expect(() => open(text, path)).toThrow(words);
});

test('whatever is typed in a field is read back, here and by YAML, and touches no other field', () => {
  const piece = fc.constantFrom(
    ...' \t\n#:,-"\'\\[]{}&*!|>~%@`?é—'.split(''),
    '---',
    'null',
    'a',
    'C:',
    '- ',
    ': ',
    ' #',
    '0',
  );
  const typed = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  const start = open(fields('title: A\nsummary: Old\njobs: Old\nbefore:\n  - Old\nfee: 5'));
  fc.assert(
    fc.property(
      fc.constantFrom('summary', 'jobs', 'before', 'previous_titles'),
      fc.array(typed, { maxLength: 3 }),
      (name, sent) => {
        const wanted = tidy(start.kind.fields[name], sent);
        const file = new EditableFile(COURSE, start.with({ [name]: sent }));
        expect([file.isForm, file.values(name), file.values('fee')]).toEqual([true, wanted, ['5']]);
        expect(file.textFrom(file.firstLine)).toBe('Words.\n');
        const inYaml = parse(String(file.bytes).split(/^---$/m)[1], { schema: 'failsafe' })[name];
        expect([inYaml ?? []].flat().join(', ')).toBe(wanted.join(', '));
      },
    ),
    { seed: 15, numRuns: 1500 },
  );
});

test.each([
  ['title: A', 'title: B', 'title: B\nprevious_titles: A'],
  [
    'title: A\nprevious_titles: Z',
    'title: B\nprevious_titles: Z',
    'title: B\nprevious_titles: Z, A',
  ],
  ['title: A\nprevious_titles: Z', 'title: Z\nprevious_titles: Z', 'title: Z\nprevious_titles: A'],
  ['title: A', 'title: A\nprevious_titles: Y, A', 'title: A\nprevious_titles: Y'],
  ['title: A\ndraft: yes', 'title: B\ndraft: yes', 'title: B\ndraft: yes'],
])('%j, retitled as %j, keeps the addresses that it has had', (published, edited, kept) => {
  expect(String(keepingAddress(open(fields(edited)), open(fields(published))))).toBe(fields(kept));
});
