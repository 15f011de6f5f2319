import { setImmediate as nextTurn } from 'node:timers/promises';
import { whenFree } from '../store/database';
import type { Guard } from '../store/guard';
import type { Post, Receipt, Submissions } from '../store/submissions';
import { MINUTE } from '../support/time';

interface Pending {
  post: Post;
  settle: (receipt: Receipt | undefined) => void;
}

/** Posts that arrive together share one commit, since syncing the disk is what takes the time. */
export class Intake {
  private pending: Pending[] = [];
  /** Set while any post is waiting to be stored. */
  draining?: Promise<void>;
  private failed?: { at: number; cause: string };

  constructor(
    private readonly submissions: Submissions,
    private readonly guard: Guard,
    private readonly onCommit: (stored: boolean) => void,
  ) {}

  /** Resolves once the post is on the disk, or to undefined if it could not be stored. */
  store(post: Post): Promise<Receipt | undefined> {
    this.draining ??= nextTurn().then(() => this.drain());
    return new Promise((settle) => this.pending.push({ post, settle }));
  }

  /** It lapses, or a health check that kept all posts away could never see it mended. */
  get failure(): string | undefined {
    return this.failed && performance.now() - this.failed.at < 10 * MINUTE
      ? this.failed.cause
      : undefined;
  }

  /** One batch at a time, so that a correction never overtakes what it corrects. */
  private async drain(): Promise<void> {
    while (this.pending.length > 0) {
      const batch = this.pending.splice(0);
      const receipts = await this.commit(batch.map(({ post }) => post));
      batch.forEach(({ settle }, index) => settle(receipts[index]));
      this.onCommit(receipts.length > 0);
    }
    this.draining = undefined;
  }

  private async commit(posts: Post[]): Promise<Receipt[]> {
    try {
      const receipts = await whenFree(() =>
        this.guard.fault() ? [] : this.submissions.add(posts),
      );
      // Asked again, in case the folder went during the commit.
      if (this.guard.fault()) return [];
      if (receipts.some(({ repeat }) => !repeat)) this.failed = undefined;
      return receipts;
    } catch (error) {
      this.failed = { at: performance.now(), cause: this.guard.explain(error) };
      return [];
    }
  }
}
