/** What the worker does when our own code fails on a file: it logs that, and carries on without it. */
import { describeError, withinTimeLimit } from '@/lib/content/failures';
import { Mistake } from '@/lib/content/problems';

/** A failure comes back at every keystroke, but is logged only once. */
const logged = new Set<string>();
const unsent: string[] = [];

/** `cause` is from `describeError`, so it quotes nothing from the file. */
export function logFailure(path: string, cause: string): void {
  const line = `The editor failed on ${path}. ${cause}`;
  if (!logged.has(line)) unsent.push(line);
  logged.add(line);
}

/** The lines for the server's log, which go with the next response. */
export function takeLog(): string[] {
  return unsent.splice(0);
}

/** Gives undefined if work on this file throws or hangs. A `Mistake` is still the caller's to handle. */
export function unlessItFails<T>(path: string, work: () => T): T | undefined {
  try {
    return withinTimeLimit(work);
  } catch (error) {
    if (error instanceof Mistake) throw error;
    logFailure(path, describeError(error));
    return undefined;
  }
}
