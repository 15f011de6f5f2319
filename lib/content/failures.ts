/** Keeps a fault in our own code, such as a throw or an endless loop, to the file that set it off. */
import { createContext, Script } from 'node:vm';
import { LIMITS } from './problems';
import { either, say, type Wording } from './wording';

/** One version of one file. */
interface Source {
  absolute: string;
  stamp: string;
}

const MOST_FRAMES = 6;
const TIMED_OUT = 'ERR_SCRIPT_EXECUTION_TIMEOUT';

/** What went wrong and where in the code. The message is left out, since it may quote the text. */
export function describeError(error: unknown): string {
  const { code, name = 'Error', message = '', stack = '' } = Object(error) as NodeJS.ErrnoException;
  const frames = stack.replace(message, '').match(/(?<=^ {4})at .*/gm) ?? [];
  return [code ?? name, ...frames.slice(0, MOST_FRAMES)].join(' ');
}

export class FileFailure extends Error {
  override name = 'FileFailure';

  constructor(
    readonly source: Source,
    cause: unknown,
  ) {
    super(describeError(cause));
  }

  get hasTimedOut(): boolean {
    return this.message.startsWith(TIMED_OUT);
  }

  isOf({ absolute, stamp }: Source): boolean {
    return absolute === this.source.absolute && stamp === this.source.stamp;
  }
}

/** How much of a file is read. */
export type Extent = 'all' | 'fields' | 'nothing';

/** Each failure leaves out more. The fields are kept if they can be, since other files name them. */
export function extentAfter(failures: FileFailure[], source: Source): Extent {
  const count = failures.filter((failure) => failure.isOf(source)).length;
  if (count === 0) return 'all';
  return count === 1 ? 'fields' : 'nothing';
}

export const UNREADABLE =
  'Something in this file could not be read. Undo the latest change to it, and tell whoever ' +
  'looks after the website.';

/** `cause` is from `describeError`. Staff are spared it, as it is in the server's log. */
export function failureMessage(cause: string): Wording {
  const detail = either({ textEditor: ` The cause: ${cause}`, form: '' });
  return say`${UNREADABLE}${detail}`;
}

const caller = new Script('work()');
const scope = createContext();

/** A timer cannot interrupt a loop or a regular expression, but `node:vm` can. It then throws. */
export function withinTimeLimit<T>(work: () => T): T {
  scope.work = work;
  return caller.runInContext(scope, { timeout: LIMITS.millisecondsPerFile, displayErrors: false });
}

/** Does some work on one file, and throws a `FileFailure` if it throws. */
export function blaming<T>(source: Source, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof FileFailure ? error : new FileFailure(source, error);
  }
}
