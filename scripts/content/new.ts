import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { KINDS } from '@/lib/content/kinds/all';
import { courseFiles } from '@/lib/content/kinds/courses';
import { examineContent } from '@/lib/content/load';
import { formatProblem, formatProblems, listed, quote, suggest } from '@/lib/content/problems';
import { plainName, shownPath } from '@/lib/content/read/files';
import type { Context } from '@/lib/content/resolve/body';
import type { Kind } from '@/lib/content/resolve/content-file';
import { STARTER_SUMMARY } from '@/lib/content/resolve/leftovers';
import type { Output, Status } from './check';

const STARTABLE = KINDS.filter(({ starter }) => starter);
export const STARTER_KINDS = STARTABLE.map(({ name }) => name);

/** Fields that a new file has no use for. The guide lists them. */
const LATER = [
  ...['kind', 'previous_titles', 'form_value', 'successor_questions'],
  ...['closes_on', 'successor', 'new_name', 'discontinued', 'replaced_by'],
];

/** A first version of a file, with the help above every field. */
function starterText({ fields, starter }: Kind, title: string, context: Context): string {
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

export async function createFile(
  folder: string,
  typedKind: string,
  typedTitle: string,
  output: Output,
): Promise<Status> {
  const kind = STARTABLE.find(({ name }) => name === typedKind.toLowerCase());
  if (!kind) {
    const advice = suggest(typedKind, STARTER_KINDS, `Choose ${listed(STARTER_KINDS)}.`);
    output.error(`${quote(typedKind)} is not a kind of file. ${advice}`);
    return 2;
  }

  const before = await examineContent(folder);
  if (!before.context) {
    output.error(formatProblems(before.problems));
    return 1;
  }

  const title = typedTitle.trim().replace(/\s+/g, ' ').normalize('NFC');
  const name = [...plainName(title)].slice(0, LONGEST_NAME).join('').replace(/-$/, '');
  const numbered = (count: number): string =>
    path.join(folder, kind.location, `${name}${count > 1 ? `-${count}` : ''}.md`);
  let count = 1;
  while (kind.repeats && existsSync(numbered(count))) count++;
  const file = numbered(count);
  if (existsSync(file)) {
    output.error(`${shownPath(file)} already exists. Edit that file, or choose another title.`);
    return 1;
  }
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, starterText(kind, title, before.context), { flag: 'wx' });

  // The check is the judge of a title, as only it knows every other address.
  const known = new Set(before.problems.map(formatProblem));
  const { problems } = await examineContent(folder);
  const caused = problems.filter(
    (problem) =>
      !known.has(formatProblem(problem)) && formatProblem(problem).includes(shownPath(file)),
  );
  if (caused.length > 0) {
    rmSync(file);
    output.error(`No file was made. ${caused.map(({ message }) => message).join(' ')}`);
    return 1;
  }
  output.out(`Made ${shownPath(file)}. Open it and replace the starter text.`);
  output.out(
    'It is a draft: see it with "npm run dev", and change "draft: yes" to "no" to publish it.',
  );
  return 0;
}
