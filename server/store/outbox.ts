import type { FormName } from '@/lib/forms/settings';
import { DAY, HOUR } from '../support/time';
import type { Statements } from './database';
import type { TextDue, Told } from './submissions';

/** The mails that staff read and send: the request for a deposit, the confirmed place, and an offer. */
export type LetterName = 'deposit' | 'place' | 'offer';

export interface Letter {
  subject: string;
  text: string;
}

/** A letter as it is stored, with what follows from its going or failing. */
export interface StoredLetter extends Letter {
  /** What it says about the person's class. */
  told?: Told;
  /** What to text them if it cannot be delivered. */
  textInstead?: TextDue;
}

/** `sender` is the receipt that a form earns by itself, and `class` a message to their whole class. */
export type Audience = 'office' | 'sender' | 'class' | LetterName;

const AUDIENCES: Audience[] = ['deposit', 'place', 'offer', 'class', 'sender', 'office'];

/** The order in which due mails are sent: people's own first, and applicants' before any other form's. */
const TURNS = [
  "audience = 'deposit'",
  "audience = 'place'",
  "audience = 'offer'",
  "audience = 'class'",
  "audience = 'sender' AND form = 'application'",
  "audience = 'office' AND form = 'application'",
  "audience = 'sender'",
  "audience = 'office'",
];

/** Past this many of one form in an hour, the office gets one mail about the rest. */
export const FLOOD = 25;

export type MailState =
  | 'waiting'
  | 'sent'
  /** It came in a flood, and waits for one mail that tells the office of them all. */
  | 'held'
  /** That mail has gone. */
  | 'folded'
  /** The mail server will not take this one mail. It is tried again, less and less often. */
  | 'rejected'
  /** The sender's address does not exist. */
  | 'refused'
  /** Too late to be of use. */
  | 'expired'
  /** That inbox has reached its limit of receipts for the day. */
  | 'capped'
  /** The answers changed before it went, and a newer mail took its place. */
  | 'replaced'
  /** Its step was undone or overtaken before it went. */
  | 'cancelled';

export interface Mail {
  id: number;
  reference: string;
  audience: Audience;
  state: MailState;
  /** Why the last attempt failed. */
  reason: string | null;
  attempts: number;
  queuedAt: number;
  dueAt: number;
}

/** True while it may still go. */
export function isOnItsWay({ state }: Mail): boolean {
  return state === 'waiting' || state === 'rejected';
}

export interface Backlog {
  waiting: number;
  oldestAt: number | null;
}

/** Enough for a caseworker's clients. Anyone can type a stranger's address, so there is a limit. */
export const RECEIPTS_A_DAY = 20;

/** One key for the spellings that commonly reach one inbox: a.b+c@x.org is ab@x.org. */
function inboxOf(email: string): string {
  return email.toLowerCase().replace(/^[^@]*/, (name) => name.replace(/\+.*|\./g, ''));
}

/** Which mails are owed. All but letters are written from the submission when they are sent. */
export class Outbox {
  constructor(private readonly sql: Statements) {}

  tellOffice(submissionId: number, form: FormName, now: number): void {
    const isFlood = this.sql(
      `SELECT 1 FROM submissions INDEXED BY submissions_listed
       WHERE received_at BETWEEN ? AND ? AND spam = 0 AND form = ? LIMIT 1 OFFSET ${FLOOD}`,
    ).get(now - HOUR, now, form);
    this.queue(submissionId, 'office', isFlood ? 'held' : 'waiting', null, now);
  }

  /** How many mails are held about each form, and the newest one's id. */
  held(): { form: FormName; count: number; lastId: number }[] {
    return this.sql<{ form: FormName; count: number; lastId: number }>(
      `SELECT form, count(*) AS count, max(outbox.id) AS lastId
       FROM outbox JOIN submissions ON submissions.id = submission_id
       WHERE state = 'held' GROUP BY form ORDER BY form`,
    ).all();
  }

  /** The oldest held mails about one form. */
  firstHeld(form: FormName, most: number): Mail[] {
    return this.select("state = 'held' AND form = ? ORDER BY queued_at LIMIT ?", form, most);
  }

  markFolded(lastId: number): void {
    this.sql("UPDATE outbox SET state = 'folded' WHERE state = 'held' AND id <= ?").run(lastId);
  }

  sendReceipt(submissionId: number, email: string, now: number): void {
    if (!email) return;
    const inbox = inboxOf(email);
    const recent = this.sql('SELECT 1 FROM outbox WHERE inbox = ? AND queued_at BETWEEN ? AND ?');
    if (recent.all(inbox, now - DAY, now + DAY).length < RECEIPTS_A_DAY) {
      this.queue(submissionId, 'sender', 'waiting', inbox, now);
    } else {
      this.queue(submissionId, 'sender', 'capped', null, now);
    }
  }

  /** Queues a letter, and gives its id. */
  sendLetter(
    submissionId: number,
    name: LetterName | 'class',
    letter: StoredLetter,
    now: number,
  ): number {
    const id = this.queue(submissionId, name, 'waiting', null, now);
    this.sql('UPDATE outbox SET letter = ? WHERE id = ?').run(JSON.stringify(letter), id);
    return id;
  }

  letter(mailId: number): Letter | undefined {
    const stored = this.storedLetter(mailId);
    return stored && { subject: stored.subject, text: stored.text };
  }

  storedLetter(mailId: number): StoredLetter | undefined {
    const row = this.sql<{ letter: string | null }>('SELECT letter FROM outbox WHERE id = ?');
    return JSON.parse(row.get(mailId)?.letter ?? 'null') ?? undefined;
  }

  /** For a link that has ended before a letter with it has gone. */
  replaceInUnsent(submissionId: number, old: string, replacement: string): void {
    this.sql(
      `UPDATE outbox INDEXED BY outbox_by_submission SET letter = replace(letter, ?, ?)
       WHERE submission_id = ? AND state IN ('waiting', 'rejected')`,
    ).run(old, replacement, submissionId);
  }

  /** Stops whichever of these have not gone yet. */
  cancel(submissionId: number, audiences: Audience[], as: MailState = 'cancelled'): void {
    for (const audience of audiences) {
      this.sql(
        `UPDATE outbox INDEXED BY outbox_by_submission SET state = ?
         WHERE submission_id = ? AND audience = ? AND state IN ('waiting', 'held', 'rejected')`,
      ).run(as, submissionId, audience);
    }
  }

  /** Stops one mail, unless it has gone. */
  cancelOne(id: number): void {
    this.sql(
      "UPDATE outbox SET state = 'cancelled' WHERE id = ? AND state IN ('waiting', 'held', 'rejected')",
    ).run(id);
  }

  private queue(
    id: number,
    audience: Audience,
    state: MailState,
    inbox: string | null,
    now: number,
  ): number {
    // Two messages to a class may say different things, so both must go.
    if (audience !== 'class') this.cancel(id, [audience], 'replaced');
    const { lastInsertRowid } = this.sql(
      `INSERT INTO outbox (submission_id, audience, state, inbox, queued_at, due_at)
       VALUES (?, ?, ?, ?, ?, ?)`,
    ).run(id, audience, state, inbox, now, now);
    return Number(lastInsertRowid);
  }

  /** The mail to try next, which may not be due yet. */
  next(now = Date.now()): Mail | undefined {
    const soonest = ['waiting', 'rejected'].flatMap((state) =>
      TURNS.flatMap((turn) => this.first(`state = ? AND ${turn} ORDER BY due_at`, state) ?? []),
    );
    return (
      soonest.find(({ dueAt }) => dueAt <= now) ?? soonest.sort((a, b) => a.dueAt - b.dueAt)[0]
    );
  }

  /** Records one attempt. A mail that was stopped while on its way is not tried again. */
  record({ id, state, reason, dueAt }: Pick<Mail, 'id' | 'state' | 'reason' | 'dueAt'>): void {
    this.sql(
      `UPDATE outbox SET state = @state, reason = @reason, due_at = @dueAt, attempts = attempts + 1
       WHERE id = @id AND (state NOT IN ('replaced', 'cancelled') OR @state = 'sent')`,
    ).run({ id, state, reason, dueAt });
  }

  makeAllDue(now: number): void {
    this.sql(
      "UPDATE outbox SET due_at = ? WHERE state IN ('waiting', 'rejected') AND due_at > ?",
    ).run(now, now);
  }

  /** Whether the clock has gone back, since no mail that is waiting is put off for an hour. */
  isStranded(now: number): boolean {
    const far = "state = 'waiting' AND audience = ? AND due_at > ?";
    return AUDIENCES.some((audience) => this.first(far, audience, now + HOUR));
  }

  backlog(): Backlog {
    return this.sql<Backlog>(
      "SELECT count(*) AS waiting, min(queued_at) AS oldestAt FROM outbox WHERE state = 'waiting'",
    ).get()!;
  }

  oldest(state: MailState): Mail | undefined {
    return this.first('state = ? ORDER BY queued_at', state);
  }

  /** How many forms have had mail rejected since any went. One may be chance; more suggest a wrong setting. */
  rejectedInARow(): number {
    return this.sql<{ forms: number }>(
      `SELECT count(DISTINCT submission_id) AS forms FROM outbox AS mail WHERE state = 'rejected'
       AND NOT EXISTS (SELECT 1 FROM outbox WHERE state = 'sent' AND queued_at > mail.queued_at)`,
    ).get()!.forms;
  }

  /** The newest mail about a form. Spam has none. */
  latest(submissionId: number, audience: Audience): Mail | undefined {
    return this.first(
      'submission_id = ? AND audience = ? ORDER BY outbox.id DESC',
      submissionId,
      audience,
    );
  }

  /** The mail of a history entry, if it has one. */
  find(id: number | null | undefined): Mail | undefined {
    return id ? this.first('outbox.id = ?', id) : undefined;
  }

  /** Every mail about a form, oldest first. */
  about(submissionId: number): Mail[] {
    return this.select('submission_id = ? ORDER BY outbox.id', submissionId);
  }

  private first(condition: string, ...values: unknown[]): Mail | undefined {
    return this.select(`${condition} LIMIT 1`, ...values)[0];
  }

  private select(condition: string, ...values: unknown[]): Mail[] {
    return this.sql<Mail>(
      `SELECT outbox.id, reference, audience, state, reason, attempts,
         queued_at AS queuedAt, due_at AS dueAt
       FROM outbox CROSS JOIN submissions ON submissions.id = submission_id WHERE ${condition}`,
    ).all(...values);
  }
}
