import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { FormName } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import type { ClassFlag } from '@/lib/model/applications';
import { DAY, MINUTE } from '../support/time';
import { changedFields, isCorrection, needsNewConfirmation } from './corrections';
import { damage, statements, type Statements } from './database';
import { Facts } from './facts';
import { Outbox } from './outbox';
import { newReference } from './reference';

export interface Post {
  form: FormName;
  answers: Answers;
  /** Caught by the honeypot. It is kept, in case it came from a person, but not mailed. */
  spam: boolean;
  /** The same for every try of one filled-in form. Missing when no script ran. */
  browserId?: string;
  /** The class that it names, in words, if the site knew of it. */
  classLabel?: string | null;
  classFlag?: ClassFlag | null;
  /** When the office reopens, if it was closed. The deadline counts from then. */
  countsFrom?: number | null;
}

export interface Submission extends Omit<Post, 'browserId'> {
  id: number;
  reference: string;
  receivedAt: number;
  doneAt: number | null;
  /** When it came again, after being marked done. */
  reopenedAt: number | null;
  /** The answers that the sender has since changed, oldest first. */
  earlier: Answers[];
}

export interface Receipt {
  reference: string;
  /** This form was already stored, under this reference. */
  repeat: boolean;
}

type Row = Omit<Submission, 'answers' | 'earlier' | 'spam'> & {
  answers: string;
  earlier: string;
  spam: number;
};

const CORRECTION_WINDOW = 30 * MINUTE;
/** So that no one record can be made to grow without end. The first is always among them. */
const EARLIER_KEPT = 10;
const BATCH = 500;

function fingerprintOf({ form, spam, answers }: Post): Buffer {
  return createHash('sha256')
    .update(`${form} ${spam} ${JSON.stringify(answers)}`)
    .digest();
}

function emailOf({ answers }: Post): string {
  return (answers.email ?? '').toLowerCase();
}

function fromRow(row: Row): Submission {
  try {
    return {
      ...row,
      answers: JSON.parse(row.answers),
      earlier: JSON.parse(row.earlier),
      spam: !!row.spam,
    };
  } catch {
    throw damage();
  }
}

export class Submissions {
  readonly outbox: Outbox;
  readonly facts: Facts;
  private readonly sql: Statements;

  constructor(readonly db: Database) {
    this.sql = statements(db);
    this.outbox = new Outbox(this.sql);
    this.facts = new Facts(this.sql);
  }

  /** All of the changes, or none. */
  commit<T>(changes: () => T): T {
    return this.db.transaction(changes).immediate();
  }

  /** Stores the posts and queues their mail in one commit. If it throws, none is stored. */
  add(posts: Post[], now = Date.now()): Receipt[] {
    return this.commit(() => {
      // If the clock has gone back, putting it right must count as a jump: these forms look old.
      if (now < (this.facts.get('clock') ?? 0)) this.facts.set('clock', now);
      return posts.map((post) => {
        const stored = this.sameForm(post, now);
        if (stored) this.update(stored, post, now);
        return { reference: stored?.reference ?? this.insert(post, now), repeat: Boolean(stored) };
      });
    });
  }

  /** The record that this post is another try of, if any. */
  private sameForm(post: Post, now: number): Submission | undefined {
    const { form, spam, answers, browserId } = post;
    const newest = (condition: string, ...values: unknown[]): Submission[] =>
      this.select(`${condition} ORDER BY id DESC LIMIT 20`, ...values);
    const within = 'abs(received_at - ?) < ?';

    const [same] = browserId ? newest('browser_id = ? AND form = ?', browserId, form) : [];
    const found = same ?? newest(`fingerprint = ? AND ${within}`, fingerprintOf(post), now, DAY)[0];
    if (found || browserId || spam) return found;
    return newest(`email = ? AND ${within}`, emailOf(post), now, CORRECTION_WINDOW).find(
      (stored) => stored.form === form && !stored.spam && isCorrection(stored.answers, answers),
    );
  }

  private insert(post: Post, now: number): string {
    const { form, answers, spam, browserId } = post;
    const insert = this.sql(
      `INSERT INTO submissions
         (reference, form, answers, email, fingerprint, spam, browser_id, received_at)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (reference) DO NOTHING`,
    );
    const values = [
      form,
      JSON.stringify(answers),
      emailOf(post),
      fingerprintOf(post),
      Number(spam),
    ];
    for (;;) {
      const reference = newReference(form);
      const { changes, lastInsertRowid } = insert.run(reference, ...values, browserId, now);
      if (changes === 0) continue;
      this.keepCircumstances(Number(lastInsertRowid), post);
      if (!spam) {
        this.outbox.tellOffice(Number(lastInsertRowid), now);
        this.outbox.confirm(Number(lastInsertRowid), emailOf(post), now);
      }
      return reference;
    }
  }

  /** Takes the newer answers, puts a finished form back on the list, and tells whoever must know. */
  private update(stored: Submission, post: Post, now: number): void {
    const { id } = stored;
    const spam = stored.spam && post.spam;
    const changed = changedFields(stored.answers, post.answers).length > 0;
    const reopened = stored.doneAt !== null && !spam;
    const earlier = changed ? [...stored.earlier, stored.answers] : stored.earlier;
    this.sql(
      `UPDATE submissions SET answers = ?, earlier = ?, email = ?, fingerprint = ?, spam = ?,
         browser_id = coalesce(?, browser_id), done_at = ?, reopened_at = ? WHERE id = ?`,
    ).run(
      JSON.stringify(post.answers),
      JSON.stringify(earlier.length > EARLIER_KEPT ? earlier.toSpliced(1, 1) : earlier),
      emailOf(post),
      fingerprintOf({ ...post, spam }),
      Number(spam),
      post.browserId,
      reopened ? null : stored.doneAt,
      reopened ? now : stored.reopenedAt,
      id,
    );
    if (changed || reopened) this.keepCircumstances(id, post);
    if (spam) return;
    if (stored.spam || changed || reopened) this.outbox.tellOffice(id, now);
    if (stored.spam || needsNewConfirmation(stored.answers, post.answers)) {
      this.outbox.confirm(id, emailOf(post), now);
    }
  }

  private keepCircumstances(id: number, { classLabel, classFlag, countsFrom }: Post): void {
    this.sql(
      'UPDATE submissions SET class_label = ?, class_flag = ?, counts_from = ? WHERE id = ?',
    ).run(classLabel, classFlag, countsFrom, id);
  }

  find(reference: string): Submission | undefined {
    return this.select('reference = ?', reference)[0];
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

  receivedBefore(time: number): Submission[] {
    return this.select('received_at < ? ORDER BY received_at', time);
  }

  /** How many forms there are, and when the oldest came. */
  count(before = Number.MAX_SAFE_INTEGER): { forms: number; oldestAt: number | null } {
    return this.sql<{ forms: number; oldestAt: number | null }>(
      'SELECT count(*) AS forms, min(received_at) AS oldestAt FROM submissions WHERE received_at < ?',
    ).get(before)!;
  }

  markDone(reference: string, now = Date.now()): void {
    this.sql('UPDATE submissions SET done_at = ? WHERE reference = ?').run(now, reference);
  }

  /** For a form that came while the clock was wrong. */
  redate(reference: string, now = Date.now()): void {
    this.sql('UPDATE submissions SET received_at = ?, reopened_at = NULL WHERE reference = ?').run(
      now,
      reference,
    );
  }

  /** Their unsent mail goes with them. Scraps stay in the file until `clearTraces` has run. */
  delete(forms: Pick<Submission, 'id'>[]): void {
    if (forms.length === 0) return;
    this.commit(() => {
      for (const { id } of forms) this.sql('DELETE FROM submissions WHERE id = ?').run(id);
      this.facts.set('deleted-at', Date.now());
    });
  }

  /** Oldest first, in batches: an export that waits in a pager holds no lock, and little memory. */
  private *where(condition: string, ...values: unknown[]): Generator<Submission> {
    for (let after = 0; ;) {
      const batch = this.select(
        `${condition} AND id > ? ORDER BY id LIMIT ${BATCH}`,
        ...values,
        after,
      );
      yield* batch;
      if (batch.length < BATCH) return;
      after = batch.at(-1)!.id;
    }
  }

  private select(condition: string, ...values: unknown[]): Submission[] {
    return this.sql<Row>(
      `SELECT id, reference, form, answers, earlier, spam, received_at AS receivedAt,
         done_at AS doneAt, reopened_at AS reopenedAt, class_label AS classLabel,
         class_flag AS classFlag, counts_from AS countsFrom FROM submissions WHERE ${condition}`,
    )
      .all(...values)
      .map(fromRow);
  }
}
