/** The name and the first text of a new file. */
import { stringify } from 'yaml';
import { KINDS } from './kinds/all';
import { courseFiles } from './kinds/courses';
import { plainName } from './read/files';
import type { Context } from './resolve/body';
import type { Kind } from './resolve/content-file';
import { STARTER_SUMMARY } from './resolve/leftovers';

export const STARTABLE = KINDS.filter(({ starter }) => starter);

/** Fields that a new file has no use for. The guide lists them. */
const LATER = [
  'kind',
  'previous_titles',
  'form_value',
  'successor_questions',
  'closes_on',
  'successor',
  'new_name',
  'discontinued',
  'replaced_by',
  'cancelled',
];

/** A draft, with the help above every field. */
export function starterText({ fields, starter }: Kind, title: string, context: Context): string {
  const courses = courseFiles(context).map((course) => course.fields.title);
  const given: Record<string, string> = {
    summary: STARTER_SUMMARY,
    draft: 'yes',
    unconfirmed: 'replace the starter text',
    ...starter!.values,
    ...starter!.fill?.(title, courses, context.today),
    title,
  };
  const lines = Object.entries(fields)
    .filter(([name]) => !LATER.includes(name))
    .sort(([a], [b]) => Number(b in given) - Number(a in given))
    .map(([name, { help, accepts }]) => {
      const value = given[name] ? ` ${stringify(given[name], { lineWidth: 0 }).trim()}` : '';
      const hint = accepts.startsWith('Text') ? '' : ` (${accepts})`;
      return `# ${help}${hint}\n${name}:${value}`;
    });
  const opening = '# Lines that start with # are notes for you. A field that is empty is not set.';
  return `---\n${[opening, ...lines].join('\n\n')}\n---\n\n${starter!.body}\n`;
}

/** In letters. Some scripts take three bytes for each, and a name may have 255. */
const LONGEST_NAME = 60;

export function shortName(words: string): string {
  return [...plainName(words)].slice(0, LONGEST_NAME).join('').replace(/-$/, '');
}

/** Its path inside the content folder, with a number if the plain one is taken. */
export function newPath(kind: Kind, title: string, isTaken: (path: string) => boolean): string {
  for (let count = 1; ; count++) {
    const path = `${kind.location}/${shortName(title)}${count > 1 ? `-${count}` : ''}.md`;
    if (!isTaken(path)) return path;
  }
}

const NOTE = /^<!-- (.*) -->\n*/gm;

/** The office shows a starter's notes above the text, and so leaves them out of it. */
export function notesIn({ starter }: Kind): string[] {
  return [...(starter?.body ?? '').matchAll(NOTE)].map(([, note]) => note!);
}

export function withoutNotes(text: string): string {
  return text.replace(NOTE, '');
}
