import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { FormName } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import { DAY } from '../support/time';
import { Outbox } from './outbox';
import { newReference } from './reference';
import { statements, type Statements } from './database';

export interface Post {
  form: FormName;
  answers: Answers;
  /** Caught by the honeypot. It is kept, in case it came from a person, but not mailed. */
  spam: boolean;
}

export interface Submission extends Post {
  id: number;
  reference: string;
  receivedAt: number;
  doneAt: number | null;
}

export interface Receipt {
  reference: string;
  /** The same answers were already stored, under this reference. */
  repeat: boolean;
}

type Row = Omit<Submission, 'answers' | 'spam'> & { answers: string; spam: number };

export class Submissions {
  readonly outbox: Outbox;
  private readonly sql: Statements;

  constructor(private readonly db: Database) {
    this.sql = statements(db);
    this.outbox = new Outbox(db);
  }

  /** Stores the posts and queues their mail in one commit. If it throws, none is stored. */
  add(posts: Post[], now = Date.now()): Receipt[] {
    return this.db.transaction(() => posts.map((post) => this.addOne(post, now))).immediate();
  }

  private addOne({ form, answers, spam }: Post, now: number): Receipt {
    const json = JSON.stringify(answers);
    const fingerprint = createHash('sha256').update(`${form} ${spam} ${json}`).digest();
    const earlier = this.sql<{ reference: string }>(
      'SELECT reference FROM submissions WHERE fingerprint = ? AND received_at > ?',
    ).get(fingerprint, now - DAY);
    if (earlier) return { reference: earlier.reference, repeat: true };

    const email = (answers.email ?? '').toLowerCase();
    const insert = this.sql(
      `INSERT INTO submissions (reference, form, answers, email, fingerprint, spam, received_at)
       VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (reference) DO NOTHING`,
    );
    for (;;) {
      const reference = newReference(form);
      const inserted = insert.run(reference, form, json, email, fingerprint, Number(spam), now);
      if (inserted.changes === 0) continue;
      if (!spam) this.outbox.queue(Number(inserted.lastInsertRowid), email, now);
      return { reference, repeat: false };
    }
  }

  find(reference: string): Submission | undefined {
    return [...this.where('reference = ?', reference)][0];
  }

  all(): Iterable<Submission> {
    return this.where('true');
  }

  waiting(): Iterable<Submission> {
    return this.where('done_at IS NULL');
  }

  sentBy(email: string): Iterable<Submission> {
    return this.where('email = ?', email.toLowerCase());
  }

  markDone(reference: string, now = Date.now()): void {
    this.sql('UPDATE submissions SET done_at = ? WHERE reference = ?').run(now, reference);
  }

  /** Gives the references that were erased. Their unsent mail goes with them. */
  erase(email: string): string[] {
    return this.sql<{ reference: string }>(
      'DELETE FROM submissions WHERE email = ? RETURNING reference',
    )
      .all(email.toLowerCase())
      .map(({ reference }) => reference);
  }

  /** Gives how many were deleted. */
  purge(before: number): number {
    return this.sql('DELETE FROM submissions WHERE received_at < ?').run(before).changes;
  }

  /** Oldest first, and one at a time, so that a large export needs little memory. */
  private *where(condition: string, ...values: string[]): Generator<Submission> {
    const rows = this.sql<Row>(
      `SELECT id, reference, form, answers, spam, received_at AS receivedAt, done_at AS doneAt
       FROM submissions WHERE ${condition} ORDER BY id`,
    ).iterate(...values);
    for (const row of rows) yield { ...row, answers: JSON.parse(row.answers), spam: !!row.spam };
  }
}
