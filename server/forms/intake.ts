import { setImmediate as nextTurn } from 'node:timers/promises';
import { receive, type Received } from '../enrolment/receive';
import { whenFree } from '../store/database';
import type { Guard } from '../store/guard';
import type { Store } from '../store/store';
import type { Post } from '../store/submissions';
import { MINUTE } from '../support/time';

interface Pending {
  post: Post;
  settle: (result: Received | undefined) => void;
}

/** Posts that arrive together share one commit, since syncing the disk is what takes the time. */
export class Intake {
  private pending: Pending[] = [];
  /** Set while any post is waiting to be stored. */
  draining?: Promise<void>;
  private failed?: { at: number; cause: string };

  constructor(
    private readonly store: Store,
    private readonly guard: Guard,
    private readonly onCommit: (stored: boolean) => void,
  ) {}

  /** Resolves once the post is on the disk, or to undefined if it could not be stored. */
  add(post: Post): Promise<Received | undefined> {
    this.draining ??= nextTurn().then(() => this.drain());
    return new Promise((settle) => this.pending.push({ post, settle }));
  }

  /** The last failure is forgotten after ten minutes, or a health check that kept posts away would never clear. */
  get failure(): string | undefined {
    return this.failed && performance.now() - this.failed.at < 10 * MINUTE
      ? this.failed.cause
      : undefined;
  }

  /** Batches are stored one at a time, so that a correction never overtakes what it corrects. */
  private async drain(): Promise<void> {
    while (this.pending.length > 0) {
      const batch = this.pending.splice(0);
      const results = await this.commit(batch.map(({ post }) => post));
      batch.forEach(({ settle }, index) => settle(results[index]));
      this.onCommit(results.length > 0);
    }
    this.draining = undefined;
  }

  private async commit(posts: Post[]): Promise<Received[]> {
    try {
      const results = await whenFree(() => (this.guard.fault() ? [] : receive(this.store, posts)));
      // The guard is asked again, in case the folder went during the commit.
      if (this.guard.fault()) return [];
      if (results.some(({ repeat }) => !repeat)) this.failed = undefined;
      return results;
    } catch (error) {
      this.failed = { at: performance.now(), cause: this.guard.explain(error) };
      return [];
    }
  }
}
