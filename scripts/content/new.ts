import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { plainName } from '@/lib/content/documents';
import { FOLDERS } from '@/lib/content/files/filing';
import { shownPath } from '@/lib/content/files/scan';
import { examineContent } from '@/lib/content/load';
import { formatProblem, formatProblems } from '@/lib/content/problems';
import { listed, quote, suggest } from '@/lib/content/wording';
import type { Output, Status } from './output';
import { STARTER_KINDS, starterText } from './starters';

/** In letters. Some scripts take three bytes for each, and a name may have 255. */
const LONGEST_NAME = 60;

export async function createFile(
  folder: string,
  typedKind: string,
  typedTitle: string,
  output: Output,
): Promise<Status> {
  const kind = STARTER_KINDS.find((each) => each === typedKind.toLowerCase());
  if (!kind) {
    const advice = suggest(typedKind, STARTER_KINDS, `Choose ${listed(STARTER_KINDS)}.`);
    output.error(`${quote(typedKind)} is not a kind of file. ${advice}`);
    return 2;
  }

  const before = await examineContent(folder);
  if (before.documents.length === 0) {
    output.error(formatProblems(before.problems));
    return 1;
  }

  const title = typedTitle.trim().replace(/\s+/g, ' ').normalize('NFC');
  const name = [...plainName(title)].slice(0, LONGEST_NAME).join('').replace(/-$/, '');
  const [subfolder] = Object.entries(FOLDERS).find(([, holds]) => holds === kind)!;
  const file = path.join(folder, subfolder, `${name}.md`);
  if (existsSync(file)) {
    output.error(`${shownPath(file)} already exists. Edit that file, or choose another title.`);
    return 1;
  }
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, starterText(kind, title), { flag: 'wx' });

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
