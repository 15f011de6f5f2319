import { launchChecklists } from '@/lib/content/launch';
import { examineContent } from '@/lib/content/load';
import { formatProblem, formatProblems } from '@/lib/content/problems';
import type { Output, Status } from './output';

export async function launch(folder: string, output: Output): Promise<Status> {
  const { content, context, documents, problems } = await examineContent(folder);
  if (!content || !context || problems.length > 0) {
    output.error(formatProblems(problems));
    return 1;
  }

  const lists = launchChecklists(documents, content.site, context.today);
  for (const { heading, blocking, items } of lists) {
    output.out(`${blocking ? 'Needed before launch. ' : ''}${heading}: ${items.length}`);
    output.out(`${items.map((item) => `  ${formatProblem(item)}`).join('\n')}\n`);
  }
  const count = (blocking: boolean): number =>
    lists.filter((list) => list.blocking === blocking).flatMap(({ items }) => items).length;
  const verdict = count(true) > 0 ? 'Not ready to launch.' : 'Ready to launch.';
  output.out(`${verdict} Needed first: ${count(true)}. Worth a look: ${count(false)}.`);
  return count(true) > 0 ? 1 : 0;
}
