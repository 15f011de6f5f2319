/** The problems that the check reports, and the pieces of their wording. */
import { distance } from 'fastest-levenshtein';
import { LARGEST_UPLOAD, nameFromPath } from '@/lib/model/content-files';
import { either, otherFilesIn, wordForTextEditor, type Wording } from './wording';

/** A mistake in the content, or a note about it. ./wording.ts puts it into words. */
export interface Problem {
  /** As the editor would type it: content/training/mobile.md */
  file: string;
  line: number;
  /** The name of the field that it is about, if it is about one. */
  field?: string;
  message: Wording;
  /** Set when the fault is in our own code. It is for a log, and quotes nothing from the file. */
  cause?: string;
}

/** A problem in the words for a text editor, which is how a failed build passes it on. */
export interface WordedProblem {
  file: string;
  line: number;
  message: string;
}

/** Records a mistake on a line of the file being read. */
export type ReportProblem = (line: number, message: Wording, field?: string) => void;

/** Thrown by a reader of one value. Its caller knows the file, the line and the field. */
export class Mistake extends Error {
  constructor(readonly wording: Wording) {
    super(wordForTextEditor({ message: wording }));
  }
}

/** Runs a reader, and gives undefined for a `Mistake`, so that the rest of the file is still checked. */
export function attempt<T>(read: () => T, report?: (message: Wording) => void): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    report?.(error.wording);
    return undefined;
  }
}

/** Whether the problem is in that file, or names it as the other side of a clash. */
export function involves(problem: Problem, file: string): boolean {
  return problem.file === file || otherFilesIn(problem.message).includes(file);
}

export function formatProblem(problem: Problem): string {
  return `${problem.file}:${problem.line}: ${wordForTextEditor(problem)}`;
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
  readonly problems: WordedProblem[];

  constructor(problems: Problem[]) {
    super(formatProblems(problems));
    this.problems = problems.map((problem) => ({
      file: problem.file,
      line: problem.line,
      message: wordForTextEditor(problem),
    }));
  }
}

/** The editor's own text, cut short if it would bury the advice. */
export function quote(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return `"${line.length > 70 ? `${line.slice(0, 67).toWellFormed()}...` : line}"`;
}

export function listed(words: readonly string[], last: 'and' | 'or' = 'or'): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}` : `${words}`;
}

/** What two spellings of a name share, whatever their capitals, spaces and punctuation. */
export function looseKey(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('&', 'and')
    .replaceAll('+', 'plus')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The choice that a slip of the fingers could have turned into `typed`. */
export function nearest(typed: string, choices: Iterable<string>): string | undefined {
  const key = looseKey(typed.slice(0, 200));
  let best: string | undefined;
  let fewest = Math.min(6, Math.max(2, Math.floor(key.length / 3))) + 1;
  for (const choice of choices) {
    const edits = distance(key, looseKey(choice));
    if (edits < fewest && edits < key.length) {
      best = choice;
      fewest = edits;
    }
  }
  return best;
}

/** A suggestion if one is close, or else the advice given. */
export function suggest(typed: string, choices: Iterable<string>, otherwise: string): string {
  const meant = nearest(typed, choices);
  return meant ? `Did you mean "${meant}"?` : otherwise;
}

export function megabytes(bytes: number): string {
  return `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;
}

/** Input past one of these is refused without being read. */
export const LIMITS = {
  markdownBytes: 2 ** 20,
  /** A picture, or an uploaded PDF. */
  uploadBytes: LARGEST_UPLOAD,
  fieldLines: 400,
  fieldCharacters: 1000,
  /** Lists and quotations inside one another. */
  nesting: 10,
  /** Lines with no blank line among them. The Markdown parser slows sharply on longer runs. */
  blockCharacters: 20_000,
  /** Brackets, stars and the like in one such run. */
  blockMarks: 600,
  columns: 20,
  /** In all of one file's tables. The parser's time grows with their square. */
  tableCells: 5000,
  bodyLines: 10_000,
  problemsPerFile: 50,
  /** For each step of reading one file. The slowest that the limits above allow take about 6 seconds. */
  millisecondsPerFile: 30_000,
} as const;

/** Follows the name of a picture or a PDF. */
export function tooLarge(bytes: number): string {
  const limit = megabytes(LIMITS.uploadBytes);
  return `is ${megabytes(bytes)}, and the limit is ${limit}. Save a smaller copy.`;
}

export function tooLong(length: number, longest: number): string {
  return `This is ${length} characters long. Shorten it to ${longest} or fewer.`;
}

/** Reads as `"pictures/open-day-47b66f.jpg"`, or as `"Open day"`. */
export function quoteUpload(path: string): Wording {
  return [either({ textEditor: quote(path), form: quote(nameFromPath(path)) })];
}
