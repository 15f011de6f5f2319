/** What lets a form outlive a reload. It stays in this tab, and the privacy notice describes it. */
import type { Failure } from '@/lib/forms/failure';
import type { Answers } from '@/lib/forms/validate';

export interface Memory {
  answers?: Answers;
  /** Why the last try came to nothing, and whose answers it held. */
  lastTry?: { failure?: Failure; name?: string; contact?: string };
  /** Takes the place of the rest once the form is stored. */
  reference?: string;
  /** Whether its thanks speak of a deposit. */
  deposit?: boolean;
}

export const KEPT_FOR_MS = 30 * 60_000;
const PREFIX = 'form:';

/** Storage can be turned off or full. The form then works as well, but forgets. */
function withStorage<T>(act: (storage: Storage) => T): T | undefined {
  try {
    return act(sessionStorage);
  } catch {
    return undefined;
  }
}

let timer: number;

/** Every page calls this, so that answers go on time even if the visitor has left the form. */
export function forgetWhenDue(): void {
  clearTimeout(timer);
  withStorage((storage) => {
    const waits = Object.keys(storage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => {
        const wait: number = JSON.parse(storage[key]).until - Date.now();
        if (!(wait > 0 && wait <= KEPT_FOR_MS)) storage.removeItem(key);
        return wait;
      });
    if (waits.length > 0) timer = window.setTimeout(forgetWhenDue, Math.min(...waits));
  });
}

export function recall(form: string): Memory {
  forgetWhenDue();
  return withStorage((storage) => JSON.parse(storage[PREFIX + form])) ?? {};
}

export function keepInTab(form: string, memory: Memory): void {
  const kept = JSON.stringify({ ...memory, until: Date.now() + KEPT_FOR_MS });
  withStorage((storage) => storage.setItem(PREFIX + form, kept));
  forgetWhenDue();
}

export function forget(form: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + form));
}
