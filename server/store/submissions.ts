import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { FormName } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import type { ClassFlag } from '@/lib/model/applications';
import {
  changedFields,
  changeInWords,
  isCorrection,
  needsNewConfirmation,
} from '../enrolment/corrections';
import { AFTER_CONTACT, type Stage } from '../enrolment/stages';
import { Steps } from '../enrolment/steps';
import { DAY, MINUTE } from '../support/time';
import { damage, statements, type Statements } from './database';
import { StoredFacts } from './facts';
import { History } from './history';
import { Lists } from './lists';
import { Outbox } from './outbox';
import { Payments, type Payment } from './payments';
import { newReference } from './reference';
import { phoneKey, searchText } from './search';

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
  /** The website, unless staff took it down. */
  source?: 'website' | 'phone' | 'walk-in';
}

export interface Submission extends Omit<Post, 'browserId'> {
  id: number;
  reference: string;
  receivedAt: number;
  stage: Stage;
  /** When it reached that stage. */
  stageAt: number | null;
  /** The name of whoever has taken it on. */
  owner: string | null;
  /** Goes up at every change, whoever makes it. */
  version: number;
  /** All that they have paid in pounds. */
  paidPence: number;
  /** When the office got in touch. Null while that is still owed, whatever the stage. */
  doneAt: number | null;
  /** When it came again, after being marked done. */
  reopenedAt: number | null;
  /** The answers that the sender has since changed, oldest first. */
  earlier: Answers[];
  /** The reference of the application that staff made from a request for a call. */
  became: string | null;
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

/** The columns answers, email, course, class, phone and search, which must always agree. */
function answerColumns(reference: string, answers: Answers): unknown[] {
  return [
    JSON.stringify(answers),
    (answers.email ?? '').toLowerCase(),
    answers.coursename,
    answers.class || null,
    phoneKey(answers.phone),
    searchText(reference, answers),
  ];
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
  readonly facts: StoredFacts;
  readonly history: History;
  readonly payments: Payments;
  readonly lists: Lists;
  readonly steps = new Steps(this);
  private readonly sql: Statements;

  constructor(readonly db: Database) {
    this.sql = statements(db);
    this.outbox = new Outbox(this.sql);
    this.facts = new StoredFacts(this.sql);
    this.history = new History(this.sql);
    this.payments = new Payments(this.sql);
    this.lists = new Lists(this.sql, this.select.bind(this));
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

    const same = browserId ? this.withBrowserId(post) : undefined;
    const found = same ?? newest(`fingerprint = ? AND ${within}`, fingerprintOf(post), now, DAY)[0];
    if (found || browserId || spam) return found;
    const [column, sender] = answers.email
      ? ['email', emailOf(post)]
      : ['phone', phoneKey(answers.phone)];
    return newest(`${column} = ? AND ${within}`, sender, now, CORRECTION_WINDOW).find(
      (stored) => stored.form === form && !stored.spam && isCorrection(stored.answers, answers),
    );
  }

  withBrowserId({ browserId, form }: Post): Submission | undefined {
    return this.select('browser_id = ? AND form = ? ORDER BY id DESC LIMIT 1', browserId, form)[0];
  }

  /** Stores a new form, inside a commit. One from the website has its mail queued. */
  insert(post: Post, now: number): string {
    const { form, answers, spam, browserId, source = 'website' } = post;
    const insert = this.sql(
      `INSERT INTO submissions (reference, answers, email, course, class, phone, search, form,
         fingerprint, spam, browser_id, source, class_label, class_flag, counts_from, received_at)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (reference) DO NOTHING`,
    );
    for (;;) {
      const reference = newReference(form);
      const { changes, lastInsertRowid } = insert.run(
        [reference, ...answerColumns(reference, answers), form, fingerprintOf(post), Number(spam)],
        [browserId, source, post.classLabel, post.classFlag, post.countsFrom, now],
      );
      if (changes === 0) continue;
      if (!spam && source === 'website') {
        this.outbox.tellOffice(Number(lastInsertRowid), now);
        this.outbox.confirm(Number(lastInsertRowid), emailOf(post), now);
      }
      return reference;
    }
  }

  /** Takes the newer answers, puts a finished form back on the list, and tells whoever must know. */
  private update(stored: Submission, post: Post, now: number): void {
    const { id, form } = stored;
    const spam = stored.spam && post.spam;
    // Sending the same words again must not wipe out what the office has since put right.
    const isSame = this.sql('SELECT 1 FROM submissions WHERE id = ? AND fingerprint = ?');
    const answers = isSame.get(id, fingerprintOf(post)) ? stored.answers : post.answers;
    const changed = changeInWords(form, stored.answers, answers);
    const reopened = stored.doneAt !== null && !spam;
    const earlier = changed ? [...stored.earlier, stored.answers] : stored.earlier;
    this.sql(
      'UPDATE submissions SET fingerprint = ?, browser_id = coalesce(?, browser_id) WHERE id = ?',
    ).run(fingerprintOf({ ...post, spam }), post.browserId, id);
    if (!changed && !reopened && spam === stored.spam) return;

    // A deposit or a place is not lost by sending the form again.
    const startsAgain = reopened && [AFTER_CONTACT[form], 'withdrawn'].includes(stored.stage);
    const { classLabel, classFlag } = answers === post.answers ? post : stored;
    this.save({
      ...stored,
      answers,
      earlier: earlier.length > EARLIER_KEPT ? earlier.toSpliced(1, 1) : earlier,
      spam,
      classLabel,
      classFlag,
      countsFrom: post.countsFrom,
      ...(reopened && { doneAt: null, reopenedAt: now }),
      ...(startsAgain && { stage: 'new', stageAt: now }),
    });
    if (earlier.length <= EARLIER_KEPT || reopened) {
      this.history.add(id, { who: 'The sender', what: changed || 'Sent the form again' }, now);
    }
    if (spam) return;
    this.outbox.tellOffice(id, now);
    if (stored.spam || needsNewConfirmation(stored.answers, answers)) {
      this.outbox.confirm(id, emailOf(post), now);
    }
  }

  /** Writes a changed form, inside a commit, and stops any unsent mail that is no longer true. */
  save(form: Submission): void {
    const { id, reference, answers, stage, spam } = form;
    const moved = changedFields(this.find(reference)!.answers, answers).some((name) =>
      ['coursename', 'class'].includes(name),
    );
    this.sql(
      `UPDATE submissions SET answers = ?, email = ?, course = ?, class = ?, phone = ?, search = ?,
         earlier = ?, spam = ?, stage = ?, stage_at = ?, owner = ?, done_at = ?, reopened_at = ?,
         class_label = ?, class_flag = ?, counts_from = ?, became = ?, version = version + 1 WHERE id = ?`,
    ).run(
      answerColumns(reference, answers),
      [JSON.stringify(form.earlier), Number(spam), stage, form.stageAt, form.owner, form.doneAt],
      [form.reopenedAt, form.classLabel, form.classFlag, form.countsFrom, form.became, id],
    );
    if (spam || !answers.email) this.outbox.cancel(id, ['sender', 'deposit', 'place']);
    if (moved || stage !== 'asked') this.outbox.cancel(id, ['deposit']);
    if (moved || stage !== 'confirmed') this.outbox.cancel(id, ['place']);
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
    return this.where("email = nullif(?, '')", email.toLowerCase());
  }

  withPhone(phone: string): Iterable<Submission> {
    return this.where("phone = nullif(?, '')", phoneKey(phone));
  }

  /** The request for a call that an application was made from, or the application that a request became. */
  linkedTo({ reference, became }: Submission): Submission | undefined {
    return became ? this.find(became) : this.select('became = ?', reference)[0];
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

  /** For a form that came while the clock was wrong. */
  redate(reference: string, now = Date.now()): void {
    this.sql('UPDATE submissions SET received_at = ?, reopened_at = NULL WHERE reference = ?').run(
      now,
      reference,
    );
  }

  /**
   * Their mail, notes, history and payments go with them, as do any `payments` that match no form.
   * Scraps stay in the file until `clearTraces` has run.
   */
  delete(forms: Pick<Submission, 'id' | 'reference'>[], payments: Payment[] = []): void {
    if (forms.length + payments.length === 0) return;
    this.commit(() => {
      const quoting = forms.flatMap(({ reference }) => this.payments.unmatchedQuoting(reference));
      for (const { id } of [...payments, ...quoting]) {
        this.sql('DELETE FROM payments WHERE id = ?').run(id);
      }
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
         class_flag AS classFlag, counts_from AS countsFrom, source, stage, stage_at AS stageAt,
         owner, version, became, (SELECT coalesce(sum(pence), 0) FROM payments
           WHERE submission_id = submissions.id AND currency = 'GBP') AS paidPence
       FROM submissions WHERE ${condition}`,
    )
      .all(...values)
      .map(fromRow);
  }
}
