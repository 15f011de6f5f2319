/** A mistake in the content, in words for the editor who must mend it. */
export interface Problem {
  /** As the editor would type it: content/training/mobile.md */
  file: string;
  line: number;
  message: string;
}

/** Records a mistake on a line of the file being read. */
export type Report = (line: number, message: string) => void;

/** Thrown by a reader of one value. Its caller knows the file and the line. */
export class Mistake extends Error {}

/** Runs a reader, and reports its `Mistake` so that the rest of the file is still checked. */
export function attempt<T>(read: () => T, report: (message: string) => void): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    report(error.message);
    return undefined;
  }
}

export function formatProblem({ file, line, message }: Problem): string {
  return `${file}:${line}: ${message}`;
}

export function formatProblems(problems: Problem[]): string {
  if (problems.length === 0) return '';
  const count = problems.length === 1 ? '1 problem' : `${problems.length} problems`;
  return `${problems.map(formatProblem).join('\n')}\n\nThe content has ${count} to mend.`;
}

/** By file and line, and once each. */
export function inOrder(problems: Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [formatProblem(problem), problem]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

export class ContentError extends Error {
  override name = 'ContentError';

  constructor(readonly problems: Problem[]) {
    super(formatProblems(problems));
  }
}
