/** The reference at the end of the guide to the content files, made from the rules that the check applies. */
import { KINDS } from '@/lib/content/kinds/all';
import { COURSE_FIELDS } from '@/lib/content/kinds/courses';
import { SHAPES, type Sections } from '@/lib/content/markdown/outline';
import { LIMITS, megabytes } from '@/lib/content/problems';
import type { Schema } from '@/lib/content/read/fields';
import type { Kind } from '@/lib/content/resolve/content-file';
import { FIXED_PAGES, type FixedPageRules } from '@/lib/model/fixed-pages';

export const GUIDE = 'docs/content-files.md';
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
  const rows = Object.entries<FixedPageRules>(FIXED_PAGES).map(([name, { sections, optional }]) => {
    const notes = (heading: string): string =>
      [sections[heading] === 'cards' && 'cards', optional?.includes(heading) && 'optional']
        .filter(Boolean)
        .join(', ');
    return [
      `\`${name}.md\``,
      Object.keys(sections)
        .map((each) => (notes(each) ? `${each} (${notes(each)})` : each))
        .join('; '),
    ];
  });
  return table(['File', 'Its sections'], rows);
}

/** Its fields, but for those that every course has, and its sections. */
function kindReference(kind: Kind): string[] {
  const isCourse = 'groupField' in kind;
  return [
    `### ${kind.name[0]!.toUpperCase()}${kind.name.slice(1)}: ${kind.location}`,
    ...(isCourse ? ['It has the fields of [every course](#every-course), and these.'] : []),
    fields(kind.fields, isCourse ? COURSE_FIELDS : {}),
    ...(kind.sections ? [sections(kind.sections)] : []),
  ];
}

export function reference(): string {
  const count = (limit: number): string => limit.toLocaleString('en-GB');
  return [
    'A draft, or a course that is coming soon, needs only its `title`.',
    '### Every course',
    fields(COURSE_FIELDS),
    ...KINDS.flatMap(kindReference),
    '### Sections of the fixed pages',
    'In a section marked "cards", each `###` heading makes one card or step.',
    fixedPages(),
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
        ["All of a file's tables", `${count(LIMITS.tableCells)} cells`],
        ['Lists inside lists', `${LIMITS.nesting} deep`],
      ],
    ),
  ].join('\n\n');
}
