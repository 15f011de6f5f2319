import { createHash } from 'node:crypto';
import { DAY } from '../support/time';
import type { Statements } from './database';

export type PaymentMethod = 'card' | 'cash' | 'transfer';

export interface NewPayment {
  method: PaymentMethod;
  /** A refund is less than nothing. */
  pence: number;
  /** Such as GBP. */
  currency: string;
  /** The name, address and reference that Stripe gave, and its own id for the payment. */
  payer?: string | null;
  email?: string | null;
  quoted?: string | null;
  stripeId?: string | null;
}

export interface Payment extends Required<NewPayment> {
  id: number;
  receivedAt: number;
  /** The reference of the record that it is matched to. */
  reference: string | null;
  /** Why it needs a look, although it is matched. */
  doubt: string | null;
  /** Null while staff must look at it. A payment that is settled but not matched was dismissed. */
  settledAt: number | null;
}

/** The amounts are in pence. */
export interface PaymentTotal extends Pick<NewPayment, 'method' | 'currency'> {
  /** 1 or 0. */
  isMatched: number;
  received: number;
  refunded: number;
}

export const DISMISSED_DAYS = 30;
/** Stripe can send an event again for 30 days. */
const SESSIONS_KEPT = 90 * DAY;

export class Payments {
  constructor(private readonly sql: Statements) {}

  /**
   * Notes a Stripe checkout session, and gives false if it was noted before. The note is kept apart
   * from the payment, so that a repeat from Stripe cannot bring back someone who was erased.
   */
  addSession(session: string, now: number): boolean {
    const hash = createHash('sha256').update(session).digest();
    return this.sql('INSERT OR IGNORE INTO seen_payments VALUES (?, ?)').run(hash, now).changes > 0;
  }

  /** A new payment is matched to no record. */
  add(payment: NewPayment, now: number): Payment {
    const { method, pence, currency, payer, email, quoted, stripeId } = payment;
    const { lastInsertRowid } = this.sql(
      `INSERT INTO payments (method, pence, currency, payer, email, quoted, stripe_id, received_at)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    ).run(method, pence, currency, payer, email?.toLowerCase(), quoted, stripeId, now);
    return this.find(Number(lastInsertRowid))!;
  }

  match(id: number, submissionId: number, doubt: string | undefined, now: number): void {
    this.sql('UPDATE payments SET submission_id = ?, doubt = ?, settled_at = ? WHERE id = ?').run(
      submissionId,
      doubt,
      doubt ? null : now,
      id,
    );
  }

  /** Money that Stripe took waits to be matched again. One typed in by mistake is forgotten. */
  unmatch(id: number): void {
    this.sql('DELETE FROM payments WHERE id = ? AND stripe_id IS NULL').run(id);
    this.sql(
      'UPDATE payments SET submission_id = NULL, doubt = NULL, settled_at = NULL WHERE id = ?',
    ).run(id);
  }

  /** Takes it off the to-do list, or with null puts it back. */
  settle(id: number, at: number | null): void {
    this.sql('UPDATE payments SET settled_at = ? WHERE id = ?').run(at, id);
  }

  find(id: number): Payment | undefined {
    return this.select('payments.id = ?', id)[0];
  }

  of(submissionId: number): Payment[] {
    return this.select('submission_id = ? ORDER BY payments.id', submissionId);
  }

  /** Those that need a person, oldest first. */
  open(limit = 50): Payment[] {
    return this.select('settled_at IS NULL ORDER BY payments.id LIMIT ?', limit);
  }

  countOpen(): number {
    return this.sql<{ n: number }>(
      'SELECT count(*) AS n FROM payments WHERE settled_at IS NULL',
    ).get()!.n;
  }

  lastSettled(limit: number): Payment[] {
    return this.select('settled_at IS NOT NULL ORDER BY settled_at DESC LIMIT ?', limit);
  }

  /** What came in and went back, from one time up to another. A payment that was dismissed is left out. */
  totals(from: number, until: number): PaymentTotal[] {
    return this.sql<PaymentTotal>(
      `SELECT method, currency, submission_id IS NOT NULL AS isMatched,
         sum(max(pence, 0)) AS received, -sum(min(pence, 0)) AS refunded
       FROM payments WHERE received_at >= ? AND received_at < ?
       AND (submission_id IS NOT NULL OR settled_at IS NULL) GROUP BY 1, 2, 3`,
    ).all(from, until);
  }

  /** What is held on a person apart from their forms. */
  unmatchedFrom(email: string): Payment[] {
    return this.select('submission_id IS NULL AND payments.email = ?', email.toLowerCase());
  }

  /** A payment that names a form but is not matched to it goes when that form does. */
  unmatchedQuoting(reference: string): Payment[] {
    return this.select('submission_id IS NULL AND quoted = ?', reference);
  }

  /** Unmatched payments that are too old to keep. A matched one is deleted with its record. */
  expired(cutOff: number, now: number): Payment[] {
    return this.select(
      'submission_id IS NULL AND (payments.received_at < ? OR settled_at < ?)',
      cutOff,
      now - DISMISSED_DAYS * DAY,
    );
  }

  delete(id: number): void {
    this.sql('DELETE FROM payments WHERE id = ?').run(id);
  }

  forgetOldSessions(now: number): void {
    this.sql('DELETE FROM seen_payments WHERE at < ?').run(now - SESSIONS_KEPT);
  }

  private select(condition: string, ...values: unknown[]): Payment[] {
    return this.sql<Payment>(
      `SELECT payments.id, method, pence, currency, payer, payments.email, quoted,
         stripe_id AS stripeId, payments.received_at AS receivedAt, reference, doubt,
         settled_at AS settledAt
       FROM payments LEFT JOIN submissions ON submissions.id = submission_id WHERE ${condition}`,
    ).all(...values);
  }
}
