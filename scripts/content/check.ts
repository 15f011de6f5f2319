import { examineContent } from '@/lib/content/load';
import { formatProblem, formatProblems, type Problem } from '@/lib/content/problems';
import type { Output, Status } from './output';

/** A workflow command, which GitHub shows beside the line. */
function annotation(level: 'error' | 'notice', { file, line, message }: Problem): string {
  const escape = (text: string, special: RegExp): string =>
    text.replace(special, encodeURIComponent);
  return `::${level} file=${escape(file, /[%\r\n:,]/g)},line=${line}::${escape(message, /[%\r\n]/g)}`;
}

export async function check(
  folder: string,
  { annotate }: { annotate: boolean },
  output: Output,
): Promise<Status> {
  const { documents, problems, notes } = await examineContent(folder);
  if (annotate) {
    for (const problem of problems) output.out(annotation('error', problem));
    for (const note of notes) output.out(annotation('notice', note));
  }
  if (problems.length > 0) {
    output.error(formatProblems(problems));
    return 1;
  }
  for (const note of notes) output.out(formatProblem(note));
  for (const { file } of documents.filter(({ hidden }) => hidden)) {
    output.out(`${file} is a draft, so it is left out of the site.`);
  }
  output.out(`Checked ${documents.length} files. Nothing needs mending.`);
  return 0;
}
