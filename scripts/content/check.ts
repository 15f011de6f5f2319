import { examineContent } from '@/lib/content/load';
import { formatProblem, formatProblems, type Problem } from '@/lib/content/problems';
import { wordForTextEditor } from '@/lib/content/wording';

export interface Output {
  out(text: string): void;
  error(text: string): void;
}

/** The exit status: done, something to mend, or a command that was typed wrongly. */
export type Status = 0 | 1 | 2;

/** A workflow command, which GitHub shows beside the line. */
function annotation(level: 'error' | 'notice', problem: Problem): string {
  const { file, line } = problem;
  const message = wordForTextEditor(problem);
  const escape = (text: string, special: RegExp): string =>
    text.replace(special, encodeURIComponent);
  return `::${level} file=${escape(file, /[%\r\n:,]/g)},line=${line}::${escape(message, /[%\r\n]/g)}`;
}

export async function check(
  folder: string,
  { annotate }: { annotate: boolean },
  output: Output,
): Promise<Status> {
  const { context, problems, notes } = await examineContent(folder);
  const files = context?.files ?? [];
  if (annotate) {
    for (const problem of problems) output.out(annotation('error', problem));
    for (const note of notes) output.out(annotation('notice', note));
  }
  if (problems.length > 0) {
    output.error(formatProblems(problems));
    return 1;
  }
  for (const note of notes) output.out(formatProblem(note));
  for (const { shownPath, hidden } of files.filter(({ hidden }) => hidden)) {
    output.out(`${shownPath} is ${hidden}, so it is left out of the site.`);
  }
  const verdict =
    notes.length > 0 ? 'The site can be built, but see the notes above.' : 'Nothing needs mending.';
  output.out(`Checked ${files.length} files. ${verdict}`);
  return 0;
}
