import type { Statements } from './database';

/** Each value that a step altered, as it was and as it became. An answer is `answers.NAME`. */
export type FieldChanges = Record<string, [before: unknown, after: unknown]>;

export interface HistoryEntry {
  id: number;
  at: number;
  /** A member of staff's name, "Stripe" or "The sender". */
  who: string;
  what: string;
  note: string | null;
  /** Null for what cannot be undone. */
  change: FieldChanges | null;
  mailId: number | null;
  paymentId: number | null;
  undoneAt: number | null;
}

export type NewEntry = Pick<HistoryEntry, 'who' | 'what'> &
  Partial<Pick<HistoryEntry, 'note' | 'change' | 'mailId' | 'paymentId'>>;

/** Who did what to each record, and their notes. */
export class RecordHistory {
  constructor(private readonly sql: Statements) {}

  add(submissionId: number, entry: NewEntry, now: number): number {
    const { who, what, note, change, mailId, paymentId } = entry;
    const { lastInsertRowid } = this.sql(
      `INSERT INTO history (submission_id, at, who, what, note, change, mail_id, payment_id)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    ).run(submissionId, now, who, what, note, change && JSON.stringify(change), mailId, paymentId);
    return Number(lastInsertRowid);
  }

  /** Newest first. */
  of(submissionId: number): HistoryEntry[] {
    return this.sql<Omit<HistoryEntry, 'change'> & { change: string | null }>(
      `SELECT id, at, who, what, note, change, mail_id AS mailId, payment_id AS paymentId,
         undone_at AS undoneAt FROM history WHERE submission_id = ? ORDER BY id DESC`,
    )
      .all(submissionId)
      .map((row) => ({ ...row, change: row.change && JSON.parse(row.change) }));
  }

  /** The entries from one id to another, of any record. */
  between(first: number, last: number): (HistoryEntry & { reference: string })[] {
    const rows = this.sql<{ submissionId: number; reference: string }>(
      `SELECT DISTINCT submission_id AS submissionId, reference
       FROM history JOIN submissions ON submissions.id = submission_id
       WHERE history.id BETWEEN ? AND ?`,
    ).all(first, last);
    return rows.flatMap(({ submissionId, reference }) =>
      this.of(submissionId)
        .filter(({ id }) => id >= first && id <= last)
        .map((entry) => ({ ...entry, reference })),
    );
  }

  /** An undone note is deleted, since it may have been put on the wrong person's record. */
  markUndone(id: number, now: number): void {
    this.sql('UPDATE history SET undone_at = ?, note = NULL WHERE id = ?').run(now, id);
  }
}
