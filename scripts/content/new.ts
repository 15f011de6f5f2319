import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { examineContent } from '@/lib/content/load';
import {
  formatProblem,
  formatProblems,
  involves,
  listed,
  quote,
  suggest,
} from '@/lib/content/problems';
import { shownPath } from '@/lib/content/read/files';
import { newPath, STARTABLE, starterText } from '@/lib/content/starter';
import { wordForTextEditor } from '@/lib/content/wording';
import type { Output, Status } from './check';

export const STARTER_KINDS = STARTABLE.map(({ name }) => name);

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
  const inside = newPath(
    kind,
    title,
    (each) => Boolean(kind.repeats) && existsSync(path.join(folder, each)),
  );
  const file = path.join(folder, inside);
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
    (problem) => !known.has(formatProblem(problem)) && involves(problem, shownPath(file)),
  );
  if (caused.length > 0) {
    rmSync(file);
    output.error(`No file was made. ${caused.map(wordForTextEditor).join(' ')}`);
    return 1;
  }
  output.out(`Made ${shownPath(file)}. Open it and replace the starter text.`);
  output.out(
    'It is a draft: see it with "npm run dev", and change "draft: yes" to "no" to publish it.',
  );
  return 0;
}
