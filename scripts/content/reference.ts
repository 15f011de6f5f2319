/** The reference at the end of the editors' guide, made from the rules that the check applies. */
import type { Field, Schema } from '@/lib/content/fields/field';
import { SCHEMAS } from '@/lib/content/fields/schemas';
import { LIMITS } from '@/lib/content/limits';
import { SECTIONS, SHAPES, type Sections } from '@/lib/content/sections';
import { listed, megabytes } from '@/lib/content/wording';
import { MESSAGES } from '@/lib/model/content';
import { FIXED_PAGES } from '@/lib/model/fixed-pages';

export const GUIDE = 'docs/editing.md';
/** The reference is everything below this line. */
export const MARKER =
  '<!-- The rest of this page is written by "npx tsx scripts/content/write-reference.ts". -->';

function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function fields(schema: Schema, without: Schema = {}): string {
  const rows = Object.entries(schema)
    .filter(([name]) => !(name in without))
    .map(([name, { needed, help, accepts }]) => [
      `\`${name}\``,
      needed ? 'Yes' : '',
      help,
      accepts,
    ]);
  return table(['Field', 'Needed', 'What it is for', 'What to write'], rows);
}

function sections(wanted: Sections): string {
  const rows = Object.entries(wanted).map(([name, shape]) => [`\`## ${name}\``, SHAPES[shape]]);
  return table(['Section', 'What it holds'], rows);
}

function fixedPages(): string {
  const rows = Object.entries(FIXED_PAGES).map(([name, { sections }]) => [
    `\`${name}.md\``,
    Object.entries(sections)
      .map(([each, shape]) => (shape === 'cards' ? `${each} (cards)` : each))
      .join('; '),
  ]);
  return table(['File', 'Sections that it must have'], rows);
}

export function reference(): string {
  const { course, certification, qualification } = SCHEMAS;
  const shared = Object.entries<Field<unknown>>(course).filter(([name]) => name in certification);
  const everyCourse = Object.fromEntries(shared);
  const count = (limit: number): string => limit.toLocaleString('en-GB');
  return [
    'A draft, or a course that is coming soon, needs only its `title`.',
    ...['### The charity: site.md', fields(SCHEMAS.site), sections(SECTIONS.site)],
    ...['### Every course', fields(everyCourse)],
    '### A short course also has',
    ...[fields(course, everyCourse), sections(SECTIONS.course)],
    '### A qualification also has',
    ...[fields(qualification, everyCourse), sections(SECTIONS.qualification)],
    '### A certification also has',
    ...[fields(certification, everyCourse), sections(SECTIONS.certification)],
    ...['### A unit', fields(SCHEMAS.unit)],
    ...['### A project', fields(SCHEMAS.project)],
    ...['### A policy', fields(SCHEMAS.policy)],
    ...['### A page', fields(SCHEMAS.page)],
    '### Sections of the fixed pages',
    'In a section marked "cards", each `###` heading makes one card or step.',
    fixedPages(),
    '### The choices: form-options.md',
    ...[fields(SCHEMAS['form options']), sections(SECTIONS['form options'])],
    '### Shared messages: messages.md',
    fields(SCHEMAS.messages),
    `Its sections are ${listed(
      MESSAGES.map((name) => `"${name}"`),
      'and',
    )}.`,
    '### Limits',
    table(
      ['What', 'At most'],
      [
        ['A text file', `${megabytes(LIMITS.markdownBytes)} and ${count(LIMITS.bodyLines)} lines`],
        ['A picture or a PDF', megabytes(LIMITS.uploadBytes)],
        ['The fields', `${LIMITS.fieldLines} lines of ${count(LIMITS.fieldCharacters)} characters`],
        ['One paragraph, list or table', `${count(LIMITS.blockCharacters)} characters`],
        ['Brackets and stars in one of those', count(LIMITS.blockMarks)],
        ['A table', `${LIMITS.columns} columns`],
        ['Lists inside lists', `${LIMITS.nesting} deep`],
      ],
    ),
  ].join('\n\n');
}
