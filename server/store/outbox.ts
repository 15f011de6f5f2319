import type { Database } from 'better-sqlite3';
import { DAY } from '../support/time';
import { statements, type Statements } from './database';

export type Audience = 'office' | 'sender';

/** `refused`: the sender's address does not exist. `expired`: too late to be of use. */
export type MailState = 'waiting' | 'sent' | 'refused' | 'expired';

export interface QueuedMail {
  submissionId: number;
  reference: string;
  audience: Audience;
  attempts: number;
  dueAt: number;
}

export interface Backlog {
  waiting: number;
  oldestAt: number | null;
}

/** Anyone can type a stranger's address, so the forms must not be able to flood it. */
const CONFIRMATIONS_A_DAY = 3;

/** What the spellings that commonly reach one inbox share: a.b+c@x.org is ab@x.org. */
function inboxOf(email: string): string {
  return email.replace(/^[^@]*/, (name) => name.replace(/\+.*|\./g, ''));
}

/** Which mails are owed. Their words are written from the submission when they are sent. */
export class Outbox {
  private readonly sql: Statements;

  constructor(db: Database) {
    this.sql = statements(db);
  }

  queue(submissionId: number, email: string, now: number): void {
    const insert = this.sql(
      'INSERT INTO outbox (submission_id, audience, inbox, queued_at, due_at) VALUES (?,?,?,?,?)',
    );
    insert.run(submissionId, 'office', null, now, now);
    const inbox = inboxOf(email);
    const recent = this.sql('SELECT 1 FROM outbox WHERE inbox = ? AND queued_at > ?');
    if (recent.all(inbox, now - DAY).length < CONFIRMATIONS_A_DAY) {
      insert.run(submissionId, 'sender', inbox, now, now);
    }
  }

  /** The mail that is due soonest. */
  next(): QueuedMail | undefined {
    return this.sql<QueuedMail>(
      `SELECT submission_id AS submissionId, reference, audience, attempts, due_at AS dueAt
       FROM outbox JOIN submissions ON id = submission_id
       WHERE state = 'waiting' ORDER BY due_at, queued_at, submission_id, audience LIMIT 1`,
    ).get();
  }

  /** Records one attempt. `dueAt` matters only to a mail that is still waiting. */
  record({ submissionId, audience }: QueuedMail, state: MailState, dueAt: number): void {
    this.sql(
      `UPDATE outbox SET state = ?, due_at = ?, attempts = attempts + 1
       WHERE submission_id = ? AND audience = ?`,
    ).run(state, dueAt, submissionId, audience);
  }

  makeAllDue(now: number): void {
    this.sql("UPDATE outbox SET due_at = ? WHERE state = 'waiting' AND due_at > ?").run(now, now);
  }

  backlog(): Backlog {
    return this.sql<Backlog>(
      "SELECT count(*) AS waiting, min(queued_at) AS oldestAt FROM outbox WHERE state = 'waiting'",
    ).get()!;
  }

  /** Undefined for a mail that was never queued. */
  stateOf(submissionId: number, audience: Audience): MailState | undefined {
    return this.sql<{ state: MailState }>(
      'SELECT state FROM outbox WHERE submission_id = ? AND audience = ?',
    ).get(submissionId, audience)?.state;
  }
}
