/** A small, valid content folder on disk, which an editor's changes to content/ cannot disturb. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { MESSAGES } from '@/lib/model/content';
import { SUBJECTS } from '@/lib/model/courses';
import { FIXED_PAGES } from '@/lib/model/fixed-pages';
import { FORM, FRAME } from '../kinds/language-words';
import { readContent } from '../load';
import { formatProblem, formatProblems } from '../problems';

export type Files = Record<string, string | Buffer | null>;
type Fields = Record<string, string | null>;

export const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 480 360"></svg>';

/** A null leaves the field out. */
export function markdown(fields: Fields, body = '') {
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value === null ? [] : `${name}: ${value}`,
  );
  return `---\n${lines.join('\n')}\n---\n\n${body}\n`;
}

const sections = (names: readonly string[], text: string) =>
  names.map((name) => `## ${name}\n\n${text}\n`).join('\n');

/** Its body starts on line 6, if no field is added. */
export const page = (body = 'Words.', fields: Fields = {}) =>
  markdown({ title: 'News', summary: 'What is new.', ...fields }, body);

export const site = (fields: Fields = {}, body = '## Partners') =>
  markdown(
    {
      name: 'Test Charity',
      url: 'https://example.org',
      charity_number: '0000000',
      phone: '0121 496 0000',
      email: 'hello@example.org',
      address: '1 Example Street, Birmingham',
      accreditation: 'We are accredited.',
      ...fields,
    },
    body,
  );

const COURSE_FIELDS = {
  summary: 'A course.',
  subject: 'data',
  level: 'entry',
  goals: 'work',
  good_for: 'Good for tests.',
  duration: '2-6 weeks',
};

const OPENING = sections(['Overview', 'Who is this training for?'], 'Words.');

export const COURSE_BODY = `${OPENING}
${sections(['Description', 'Learning on this course'], 'Words.')}
## What topics will you cover?

### Week 1: Getting online

- Wi-Fi

## Key Achievements

- Send an *e-mail*`;

export const course = (fields: Fields = {}, body = COURSE_BODY) =>
  markdown({ title: 'Email', ...COURSE_FIELDS, category: 'Digital Skills', ...fields }, body);

const AWARD = { ...COURSE_FIELDS, group: 'CompTIA', awarding_body: 'CompTIA', assessment: 'Exam' };

export const EXAM_BODY = `${OPENING}
${sections(['Why take it', 'Skills you will learn'], '### A heading\n\nWords.')}
## About the exam

One paper.`;

export const certification = (fields: Fields = {}, body = EXAM_BODY) =>
  markdown(
    {
      title: 'A+',
      ...AWARD,
      heading: 'Fix things',
      exam_code: '220-1101',
      number_of_questions: '90',
      type_of_questions: 'Multiple choice',
      length_of_test: '90 minutes',
      passing_score: '675',
      recommended_experience: 'None',
      testing_provider: 'A test centre',
      ...fields,
    },
    body,
  );

export const qualification = () =>
  markdown(
    { title: 'ITQ', kind: 'qualification', ...AWARD, group: 'OCR' },
    `${OPENING}\n## Skills at each level\n\n### Level 1\n\n- Type\n\n## Units\n\nPick some.`,
  );

/** Each of its words is that word's own name, such as «try_again». */
export const language = (fields: Fields = {}, body = 'Witamy.') =>
  markdown(
    {
      title: 'Polish',
      own_name: 'Polski',
      ...Object.fromEntries(
        ['heading', 'summary', ...Object.keys({ ...FRAME, ...FORM })].map((name) => [
          name,
          `«${name}»`,
        ]),
      ),
      ...fields,
    },
    body,
  );

export const formOptions = (choices = '- One') =>
  sections(['Education', 'Employment', 'IT experience', 'How did you hear'], '- One') +
  `\n## Other courses\n\n${choices}`;

function baseFiles(): Files {
  const pages = Object.entries(FIXED_PAGES)
    .filter(([, { hasDefault }]) => !hasDefault)
    .map(([name, { title, sections: wanted, optional = [] }]) => [
      `pages/${name}.md`,
      page(
        sections(
          Object.keys(wanted).filter((each) => !optional.includes(each)),
          '- Words.',
        ),
        { title },
      ),
    ]);
  const drawings = [...SUBJECTS, 'not found'].map((name) => [
    `illustrations/${name.replace(' ', '-')}.svg`,
    DRAWING,
  ]);
  return {
    ...Object.fromEntries([...pages, ...drawings]),
    'site.md': site(),
    'messages.md': sections(MESSAGES, 'Call {{phone}}.'),
    'form-options.md': formOptions(),
  };
}

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A null deletes the file. */
export function write(folder: string, files: Files) {
  for (const [name, data] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    if (data === null) rmSync(file, { force: true });
    else writeFileSync(file, data);
  }
}

export function emptyFolder() {
  folders.push(mkdtempSync(path.join(tmpdir(), 'content-')));
  return folders.at(-1)!;
}

export function folderWith(files: Files = {}) {
  const folder = emptyFolder();
  write(folder, { ...baseFiles(), ...files });
  return folder;
}

export async function contentWith(files: Files, drafts = false) {
  const { content, problems } = await readContent(folderWith(files), { drafts });
  if (!content) throw new Error(formatProblems(problems));
  return content;
}

/** Each problem as the editor sees it, with paths that start inside the folder. */
export async function problemsWith(files: Files) {
  const folder = folderWith(files);
  const { problems } = await readContent(folder, { drafts: false });
  const start = `${folder.split(path.sep).join('/')}/`;
  return problems.map((problem) => formatProblem(problem).replaceAll(start, ''));
}

/** The page that pages/news.md makes. */
export async function news(text: string | Buffer, more: Files = {}) {
  const { pages } = await contentWith({ 'pages/news.md': text, ...more });
  return pages.find(({ file_name }) => file_name === 'news')!;
}

export async function htmlOf(body: string, more: Files = {}) {
  const { intro, body: rest } = await news(page(body), more);
  return (intro + rest).replaceAll('\n', '');
}

/** Matches a list of exactly one problem, at this place and with these words. */
export function only(place: string, words: string) {
  const escape = (text: string) => text.replace(/[^\w\s]/g, '\\$&');
  return [expect.stringMatching(new RegExp(`^${escape(place)}: .*${escape(words)}`))];
}
