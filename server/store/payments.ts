import { createHash } from 'node:crypto';
import { DAY } from '../support/time';
import type { Statements } from './database';

export const METHODS = { card: 'by card', cash: 'in cash', transfer: 'by bank transfer' };

export interface NewPayment {
  method: keyof typeof METHODS;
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
  /** Of the form that it is matched to. */
  reference: string | null;
  /** Why it needs a look, although it is matched. */
  doubt: string | null;
  /** Null while it needs a person. Set on one that is not matched, it was dismissed. */
  settledAt: number | null;
}

export const DISMISSED_DAYS = 30;
/** Stripe can send an event again for 30 days. */
const REMEMBERED = 90 * DAY;

/** Such as £20 or £12.50. */
export function money(pence: number, currency = 'GBP'): string {
  const style = { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' } as const;
  const format = new Intl.NumberFormat('en-GB', style);
  return format.format(pence / 10 ** format.resolvedOptions().maximumFractionDigits!);
}

export class Payments {
  constructor(private readonly sql: Statements) {}

  /** Remembered apart from the payment, so that a repeat cannot bring back someone erased. */
  isFirstNewsOf(session: string, now: number): boolean {
    const hash = createHash('sha256').update(session).digest();
    return this.sql('INSERT OR IGNORE INTO seen_payments VALUES (?, ?)').run(hash, now).changes > 0;
  }

  /** It starts unmatched. */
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

  /** What is held on a person apart from their forms. */
  unmatchedFrom(email: string): Payment[] {
    return this.select('submission_id IS NULL AND payments.email = ?', email.toLowerCase());
  }

  /** A payment that names a form but is not matched to it goes when that form does. */
  unmatchedQuoting(reference: string): Payment[] {
    return this.select('submission_id IS NULL AND quoted = ?', reference);
  }

  /** Those with no form to age with. */
  expired(cutOff: number, now: number): Payment[] {
    return this.select(
      'submission_id IS NULL AND (payments.received_at < ? OR settled_at < ?)',
      cutOff,
      now - DISMISSED_DAYS * DAY,
    );
  }

  forgetOldNews(now: number): void {
    this.sql('DELETE FROM seen_payments WHERE at < ?').run(now - REMEMBERED);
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
