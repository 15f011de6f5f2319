import path from 'node:path';
import { launchChecklists, type LaunchList } from '@/lib/content/launch';
import { examineContent } from '@/lib/content/load';
import { formatProblem, formatProblems, type Problem } from '@/lib/content/problems';
import { groupBy } from '@/lib/model/entries';
import type { Output, Status } from './check';

/** A list longer than this is summed up by folder, unless all is asked for. */
const SHORT_LIST = 8;

function byFolder(items: Problem[]): string[] {
  return groupBy(items, ({ file }) => path.posix.dirname(file)).map(([folder, members]) =>
    members.length === 1
      ? formatProblem(members[0]!)
      : `${members.length} in ${folder}, such as ${formatProblem(members[0]!).slice(folder.length + 1)}`,
  );
}

function count(lists: LaunchList[]): number {
  return lists.flatMap(({ items }) => items).length;
}

export async function launch(
  folder: string,
  { all }: { all: boolean },
  output: Output,
): Promise<Status> {
  const { context, problems } = await examineContent(folder);
  if (!context || problems.length > 0) {
    output.error(formatProblems(problems));
    return 1;
  }

  const lists = launchChecklists(context);
  const needed = count(lists.filter(({ blocking }) => blocking));
  const verdict = needed > 0 ? 'Not ready to launch.' : 'Ready to launch.';
  output.out(`${verdict} Needed first: ${needed}. Worth a look: ${count(lists) - needed}.`);
  for (const { heading, blocking, items } of lists) {
    const lines = all || items.length <= SHORT_LIST ? items.map(formatProblem) : byFolder(items);
    output.out(`\n${blocking ? 'Needed before launch. ' : ''}${heading}: ${items.length}`);
    output.out(lines.map((line) => `  ${line}`).join('\n'));
  }
  if (!all && lists.some(({ items }) => items.length > SHORT_LIST)) {
    output.out('\nTo see every line, run "npm run content -- launch --all".');
  }
  return needed > 0 ? 1 : 0;
}
