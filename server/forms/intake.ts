import { errorCode, type Log } from '../support/reporting';
import type { Post, Receipt, Submissions } from '../store/submissions';
import { MINUTE } from '../support/time';

interface Pending {
  post: Post;
  settle: (receipt: Receipt | undefined) => void;
}

/** Posts that arrive together share one commit, since syncing the disk is what takes the time. */
export class Intake {
  private pending: Pending[] = [];
  private failedAt = 0;

  constructor(
    private readonly submissions: Submissions,
    private readonly onStored: () => void,
    private readonly log: Log,
  ) {}

  /** Resolves once the post is on the disk, or to undefined if it could not be stored. */
  store(post: Post): Promise<Receipt | undefined> {
    if (this.pending.length === 0) setImmediate(() => this.commit());
    return new Promise((settle) => this.pending.push({ post, settle }));
  }

  /** It lapses, or a health check that kept all posts away could never see it mended. */
  get failing(): boolean {
    return this.failedAt > Date.now() - 10 * MINUTE;
  }

  private commit(): void {
    const batch = this.pending;
    this.pending = [];
    let receipts: Receipt[] = [];
    try {
      receipts = this.submissions.add(batch.map(({ post }) => post));
    } catch (error) {
      this.failedAt = Date.now();
      this.log(`A form could not be stored (${errorCode(error)}). Is the disk full?`);
    }
    batch.forEach(({ settle }, index) => settle(receipts[index]));
    if (receipts.some(({ repeat }) => !repeat)) {
      this.failedAt = 0;
      this.onStored();
    }
  }
}
