// Any text, in any part of any kind of file, gives a page or a marked problem.
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { calendarFiles } from '@/lib/assets/calendar/calendars';
import { renderDocument } from '@/lib/assets/pdf/documents';
import { cardSvg } from '@/lib/assets/sharing/card';
import { KINDS } from '@/lib/content/kinds/all';
import { launchChecklists } from '@/lib/content/launch';
import {
  certification,
  course,
  DRAWING,
  emptyFolder,
  folderWith,
  language,
  markdown,
  page,
  qualification,
} from '@/lib/content/test-support/folder';
import { FEES_DOCUMENT } from '@/lib/model/fixed-pages';
import { manifestOf } from '@/lib/model/manifest';
import { listPlaces } from '@/lib/model/places';
import { indexEntries } from '@/lib/search/entries';
import { searchRecords } from '@/lib/search/records';
import { atomFeed } from '@/lib/seo/feed';
import { metadataFor, sharingCardFor } from '@/lib/seo/metadata';
import { structuredData } from '@/lib/seo/structured-data';
import { BODY, WHOLE_FILE } from '@/server/editor/model/file-form';
import { EditableFile } from './editable-file';
import { takeLog } from './failures';
import { edit } from './forms';
import { hrefOfFile, previewOf } from './preview';
import { ContentSnapshot } from './snapshot';

const SEARCH = { seed: 1066, numRuns: 20 };

const FRAGMENTS = {
  words: [
    'Help',
    'for you.',
    'Call 999',
    '£1,250',
    '1 June 2090',
    '10am',
    'yes',
    'café',
    'A+',
    '🙂',
  ],
  quotes: ['"', "'", '“', '”', '’', '«'],
  brackets: [
    '(',
    ')',
    '[',
    ']',
    '<',
    '>',
    '{',
    '[1]',
    '[x] ',
    '[^1]',
    '[a]: /',
    '<br>',
    '<!-- a -->',
  ],
  marks: [
    '*',
    '**',
    '_',
    '~~',
    '`',
    '```',
    '\\',
    ':',
    ',',
    '#',
    '&',
    '&amp;',
    '%',
    '/',
    '…',
    '---',
  ],
  addresses: [
    'www.gov.uk',
    '"www.gov.uk"',
    'Web:www.gov.uk',
    'https://example.org/a_b?c=1&d#e',
    'https\\://www\\.gov.uk',
    'jo@example.org',
    '[jo@example.org]',
    'jo\\@example.org',
    '<jo@example.org>',
    'mailto:jo@example.org',
    '[Call](tel:01214960000)',
    '[Ask us](/contact-us)',
    '[Report](report.pdf)',
    '](',
  ],
  lists: ['\n- ', '\n  - ', '\n1. ', '\n7) ', '\n• ', '\no\t', '\na) ', '\n4.1 ', '\n> '],
  tables: ['\n\n| A | B |\n| - | - |\n| ', ' | ', '|\n', '\n| --- |\n'],
  headings: ['\n\n## ', '\n\n### ', '\n\n### Week 2: ', '\n# ', '\n===\n'],
  placeholders: ['{{phone}}', '{{email}}', '{{address}}', '{{url}}', '{{fone}}', '{{'],
  pictures: ['![A door](door.svg)', '[![A door](door.svg)](/)', '![](none.jpg)', 'door.svg', '!['],
  rightToLeft: ['مرحبا', 'اردو،', 'שלום', '٣', '\u200F', '\u202B', '\u2067'],
  spaces: [
    ' ',
    '  \n',
    '\n',
    '\n\n',
    '\r\n',
    '\t',
    '\u00A0',
    '\u2003',
    '\u200B',
    '\u2028',
    '\u3000',
  ],
};

const fragment = fc.oneof(...Object.values(FRAGMENTS).map((group) => fc.constantFrom(...group)));
const anyText = fc
  .array(fc.tuple(fragment, fc.constantFrom('', ' ')), { minLength: 1, maxLength: 10 })
  .map((pieces) => pieces.flat().join(''));

const FILES = {
  'training/email.md': course(),
  'certifications/a-plus.md': certification(),
  'certifications/itq.md': qualification(),
  'classes/june.md': markdown({ course: 'Email', starts: '1 June 2090' }, 'Bring a pen.'),
  'news/prizes.md': page('Words.', { title: 'Prizes', date: '1 June 2020' }),
  'events/fair.md': page('Words.', { title: 'Fair', date: '1 June 2090' }),
  'stories/start.md': page('Words.', { title: 'A Start', consent_given: '1 June 2020' }),
  'itq-units/typing.md': markdown({ title: 'Typing', group: 'Basics' }, 'Words.'),
  'projects/data.md': page('Words.', { title: 'Data' }),
  'policies/fire.md': page('Words.', { title: 'Fire' }),
  'pages/more.md': page('Words.', { title: 'More' }),
  'languages/ar.md': language({ title: 'Arabic', own_name: 'العربية' }),
};
const PATHS = [
  ...Object.keys(FILES),
  'site.md',
  'messages.md',
  'form-options.md',
  'pages/home.md',
  `pages/${FEES_DOCUMENT}.md`,
  'joining-form.md',
];

const contentDir = process.env.CONTENT_DIR;
const folder = folderWith({
  ...FILES,
  'joining-form.md': markdown({ unconfirmed: 'all' }, '## Tea?\n\nWe have some.\n\n- Yes\n- No'),
  'door.svg': DRAWING,
  'report.pdf': '%PDF-1.4',
});
const versions = emptyFolder();
const open = (path: string) => new EditableFile(path, readFileSync(join(folder, path)));

beforeAll(() => {
  process.env.CONTENT_DIR = folder;
});

afterAll(() => {
  if (contentDir === undefined) delete process.env.CONTENT_DIR;
  else process.env.CONTENT_DIR = contentDir;
});

/** What a screen posts once some text is typed in the body, in a field, or in the file as plain text. */
function anyTyping(file: EditableFile) {
  const typedInto = (name: string, firstLine: number) => {
    const lines = file.textFrom(firstLine).split('\n');
    return fc.tuple(fc.nat(lines.length - 1), anyText).map(([at, text]) => ({
      [name]: [lines.with(at, `${lines[at]} ${text}`).join('\n')],
    }));
  };
  const name = fc.constantFrom(...Object.keys(file.kind.fields));
  return fc.oneof(
    { weight: 3, arbitrary: typedInto(BODY, file.firstLine) },
    { weight: 2, arbitrary: fc.tuple(name, anyText).map(([each, text]) => ({ [each]: [text] })) },
    { weight: 1, arbitrary: typedInto(WHOLE_FILE, 1) },
  );
}

/** Makes all that a build makes from the file, besides its page. */
async function buildTheRest(path: string, snapshot: ContentSnapshot) {
  const { content, context } = snapshot.examined;
  const [href] = hrefOfFile(snapshot.file(path), snapshot).split('#');
  const place = listPlaces(content).find((each) => each.href === href);
  const card = cardSvg({ ...sharingCardFor(place, content), siteName: content.site.name });
  expect(card).not.toContain('NaN');
  if (/^(site|training|certifications|classes|pages\/course-list)/.test(path)) {
    expect(String(await renderDocument(content, FEES_DOCUMENT))).toMatch(/^%PDF/);
  }
  if (/^(site|messages|policies)/.test(path)) {
    expect(String(await renderDocument(content, 'fire'))).toMatch(/^%PDF/);
  }
  for (const [, make] of calendarFiles(content)) expect(await make()).toContain('END:VCALENDAR');
  const data = [
    metadataFor(place, content),
    structuredData(place, content),
    indexEntries(searchRecords(content)),
    manifestOf(content),
    atomFeed(content),
    launchChecklists(context),
  ];
  expect(JSON.stringify(data)).not.toContain('[object Object]');
}

async function outcomeOf(file: EditableFile, posted): Promise<'page' | 'problem'> {
  const { path } = file;
  const { bytes } = await edit(path, file.bytes, posted, file.bytes);
  const version = join(versions, randomUUID());
  writeFileSync(version, bytes);
  const snapshot = await ContentSnapshot.of({ [path]: version }, true);
  const preview = await previewOf(path, snapshot, []);

  // The safety net also gives a problem, but logs it, and that counts as a throw here.
  expect(takeLog()).toEqual([]);
  expect(snapshot.examined.problems.filter(({ cause }) => cause)).toEqual([]);
  if (snapshot.problems.length > 0) {
    const lines = new EditableFile(path, bytes).textFrom(1).split('\n').length;
    for (const mark of snapshot.problems.filter((each) => each.path === path)) {
      expect(mark.line).toBeLessThanOrEqual(lines);
      expect(mark.message).not.toMatch(/undefined|\[object/);
    }
    return 'problem';
  }
  expect(preview.html).toContain('<h1');
  await buildTheRest(path, snapshot);
  return 'page';
}

test('every kind of file is tried', () => {
  expect(new Set(PATHS.map((path) => open(path).kind))).toEqual(new Set(KINDS));
});

test.each(PATHS)('any text in %s gives a page or a marked problem', async (path) => {
  const file = open(path);
  const outcomes: string[] = [];
  const property = fc.asyncProperty(anyTyping(file), async (posted) => {
    outcomes.push(await outcomeOf(file, posted));
  });
  // Each file gets texts of its own.
  await fc.assert(property, { ...SEARCH, seed: SEARCH.seed + PATHS.indexOf(path) });
  expect(new Set(outcomes)).toEqual(new Set(['page', 'problem']));
});
