/** What lets a form outlive a reload. It stays in this tab, and the privacy notice describes it. */
import type { Sent } from '@/lib/forms/send';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';

export interface Memory {
  answers?: Answers;
  /** The query of the Enrol link that was last followed, so that another link is noticed. */
  link?: string;
  /** Set from when the form is posted until the receiver answers for it. */
  mayHaveArrived?: boolean;
  /** Takes the place of the rest once the form is stored. */
  sent?: Sent;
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

/** Each welcome page's form has a memory of its own. */
export function memoryKey(form: FormName, { translation }: FormSettings): string {
  return form + (translation?.code ?? '');
}

export function hasMemory(key: string): boolean {
  return Boolean(withStorage((storage) => storage.getItem(PREFIX + key)));
}

export function recall(key: string): Memory {
  forgetWhenDue();
  return withStorage((storage) => JSON.parse(storage[PREFIX + key])) ?? {};
}

export function keepInTab(key: string, memory: Memory): void {
  const kept = JSON.stringify({ ...memory, until: Date.now() + KEPT_FOR_MS });
  withStorage((storage) => storage.setItem(PREFIX + key, kept));
  forgetWhenDue();
}

export function forget(key: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + key));
}
