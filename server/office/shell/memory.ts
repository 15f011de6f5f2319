import { randomBytes } from 'node:crypto';
import { HOUR } from '@/server/support/time';

const MOST_KEPT = 100;
const KEPT_FOR = 12 * HOUR;

/** What one person's next pages need to know. It is never written down, so a restart empties it. */
export class StaffMemory {
  private readonly texts = new Map<string, string>();
  /** A message for the top of their next page. */
  done?: string;

  /** Gives a meaningless key to put in an address in place of the text, such as a searched name. */
  keep(text: string): string {
    for (const [key, kept] of this.texts) if (kept === text) return key;
    const key = randomBytes(6).toString('hex');
    this.texts.set(key, text);
    if (this.texts.size > MOST_KEPT) this.texts.delete(this.texts.keys().next().value!);
    setTimeout(() => this.texts.delete(key), KEPT_FOR).unref();
    return key;
  }

  /** Undefined if the key is old, or is someone else's. */
  recall(key: string | null): string | undefined {
    return this.texts.get(key ?? '');
  }

  takeDone(): string | undefined {
    const { done } = this;
    this.done = undefined;
    return done;
  }
}
