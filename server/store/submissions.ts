import { createHash, randomBytes } from 'node:crypto';
import type { JoiningAnswer } from '@/lib/forms/joining';
import type { FormName } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import type { ClassFlag } from '@/lib/model/applications';
import type { Occasion } from '@/lib/model/learner-words';
import type { ClassDetails } from '@/lib/model/manifest';
import type { Stage } from '../enrolment/stages';
import type { CourseDetails } from './catalogue';
import { damage, type Statements } from './database';
import { newReference } from './reference';
import { phoneKey, searchText } from './search';

export type ClassFact = 'starts' | 'ends' | 'times' | 'no_class_on' | 'where';

/** The facts about a class that someone was given. One that was never mentioned is missing. */
export interface Told {
  /** Its first day and its times, in words. */
  label: string;
  ends?: string | null;
  where?: string | null;
  /** Its days off, in words. */
  daysOff?: string | null;
  /** The facts that have changed since they first heard them. Their own page marks these. */
  changed?: ClassFact[];
  /** Set if they were told that it is not going ahead. */
  isOff?: true;
  /** Set if they were reminded that it starts. */
  isReminded?: true;
}

/** These names are stored and exported. */
export type Outcome = 'did not start' | 'left' | 'completed' | 'passed';

/** A message to their class that could not go to them by e-mail. */
export interface TextDue {
  about: Occasion | 'other';
  /** The staff's own words, if they did not use the usual ones. */
  words?: string;
}

/** What a learner can say on their own page. These names are stored. */
export type LearnerRequest = 'accept' | 'cannot_come' | 'can_come' | 'call_me';

/** `joining` is a joining form that staff have not read yet. */
export type FromLearner = LearnerRequest | 'joining';

export interface Joining {
  at: number;
  answers: JoiningAnswer[];
}

/** A form as it arrives. */
export interface Post {
  form: FormName;
  answers: Answers;
  /** Set if it was caught by the honeypot. It is kept, in case a person sent it, but not mailed. */
  spam: boolean;
  /** The same for every try of one filled-in form. Missing when no script ran. */
  browserId?: string;
  /** What they were last told about their class. It is never the source of the class's dates. */
  told?: Told | null;
  classFlag?: ClassFlag | null;
  /** When the office reopens, if it was closed. The deadline counts from then. */
  countsFrom?: number | null;
  /** The website, unless staff took it down. */
  source?: 'website' | 'phone' | 'walk-in';
}

/** A stored form, with all that has happened to it. The office calls it a record. */
export interface Submission extends Omit<Post, 'browserId'> {
  id: number;
  reference: string;
  receivedAt: number;
  stage: Stage;
  /** The course and the class that its answers name, as they are now. Null if the site never had it. */
  course: CourseDetails | null;
  class: ClassDetails | null;
  /** When it reached its stage. */
  stageAt: number | null;
  /** The name of whoever has taken it on. */
  owner: string | null;
  /** Goes up at every change, whoever makes it. */
  version: number;
  /** The sum of their payments in sterling, less any refunds. */
  paidPence: number;
  /** Whether staff have let them off the deposit, or off the rest of it. */
  isWaived: boolean;
  /** The deposit in pence when they were asked for it, or first paid. */
  depositAsked: number | null;
  /** Their own fee, once it no longer follows their course's. `pence` is null if there was none to fix. `isOwn` is for one that staff set. */
  fee: { pence: number | null; isOwn?: true } | null;
  /** What they had paid when staff chose to keep it, after they left. */
  keptPence: number | null;
  outcome: Outcome | null;
  textDue: TextDue | null;
  /** The secret in the link to their own page. Only an application has one. */
  token: string | null;
  /** What they have asked for on that page, until staff have dealt with it. */
  requests: FromLearner[];
  /** When they last accepted an offered place there. */
  acceptedAt: number | null;
  joining: Joining | null;
  isIdSeen: boolean;
  /** Whether they were given the data or the device that they asked about, or began to volunteer. */
  isGiven: boolean;
  /** When the office got in touch. Null while that is still owed, whatever the stage. */
  doneAt: number | null;
  /** When it came again, after being marked done. */
  reopenedAt: number | null;
  /** The answers that the sender has since changed, oldest first. */
  earlier: Answers[];
  /** The reference of the application that staff made from an enquiry or a request for a call. */
  became: string | null;
}

type Row = Omit<
  Submission,
  | 'answers'
  | 'earlier'
  | 'spam'
  | 'isWaived'
  | 'told'
  | 'course'
  | 'class'
  | 'fee'
  | 'textDue'
  | 'requests'
  | 'joining'
  | 'isIdSeen'
  | 'isGiven'
> & {
  requests: string | null;
  joining: string | null;
  isIdSeen: number;
  isGiven: number;
  fee: string | null;
  textDue: string | null;
  answers: string;
  earlier: string;
  spam: number;
  isWaived: number;
  told: string | null;
  course: string | null;
  class: string | null;
};

const BATCH = 500;

/** It has 128 random bits, and no letter that could be misread on paper. */
export function newToken(): string {
  return randomBytes(16).toString('hex');
}

function fingerprintOf({ form, spam, answers }: Post): Buffer {
  return createHash('sha256')
    .update(`${form} ${spam} ${JSON.stringify(answers)}`)
    .digest();
}

/** The answers as they are stored, with the indexed columns that must always agree with them. */
function answerColumns(reference: string, answers: Answers): Record<string, unknown> {
  return {
    answers: JSON.stringify(answers),
    email: (answers.email ?? '').toLowerCase(),
    course: answers.coursename,
    class: answers.class || null,
    topic: answers.topic || null,
    phone: phoneKey(answers.phone),
    search: searchText(reference, answers),
  };
}

function fromRow(row: Row): Submission {
  try {
    return {
      ...row,
      answers: JSON.parse(row.answers),
      earlier: JSON.parse(row.earlier),
      spam: Boolean(row.spam),
      isWaived: Boolean(row.isWaived),
      told: row.told && JSON.parse(row.told),
      requests: JSON.parse(row.requests ?? '[]'),
      joining: row.joining && JSON.parse(row.joining),
      isIdSeen: Boolean(row.isIdSeen),
      isGiven: Boolean(row.isGiven),
      fee: row.fee && JSON.parse(row.fee),
      textDue: row.textDue && JSON.parse(row.textDue),
      course: row.course && JSON.parse(row.course),
      class: row.class && JSON.parse(row.class),
    };
  } catch {
    throw damage();
  }
}

export class Submissions {
  constructor(private readonly sql: Statements) {}

  /** Stores a new record under a reference of its own. */
  insert(post: Post, now: number): Pick<Submission, 'id' | 'reference'> {
    const insert = this.sql(
      `INSERT INTO submissions (reference, form, answers, email, course, class, phone, search,
         fingerprint, spam, browser_id, source, told, class_flag, counts_from, received_at, topic, token)
       VALUES (:reference, :form, :answers, :email, :course, :class, :phone, :search,
         :fingerprint, :spam, :browserId, :source, :told, :classFlag, :countsFrom, :now, :topic, :token)
       ON CONFLICT (reference) DO NOTHING`,
    );
    for (;;) {
      const reference = newReference(post.form);
      const { changes, lastInsertRowid } = insert.run({
        ...answerColumns(reference, post.answers),
        reference,
        form: post.form,
        fingerprint: fingerprintOf(post),
        spam: Number(post.spam),
        browserId: post.browserId,
        source: post.source ?? 'website',
        told: post.told && JSON.stringify(post.told),
        classFlag: post.classFlag,
        countsFrom: post.countsFrom,
        token: post.form === 'application' ? newToken() : null,
        now,
      });
      if (changes > 0) return { id: Number(lastInsertRowid), reference };
    }
  }

  /** Writes a changed record, and raises its version. */
  update(record: Submission): void {
    this.sql(
      `UPDATE submissions SET answers = :answers, email = :email, course = :course, class = :class,
         phone = :phone, search = :search, earlier = :earlier, spam = :spam, stage = :stage,
         stage_at = :stageAt, owner = :owner, done_at = :doneAt, reopened_at = :reopenedAt,
         told = :told, class_flag = :classFlag, counts_from = :countsFrom,
         became = :became, waived = :isWaived, deposit_asked = :depositAsked, fee = :fee,
         kept_pence = :keptPence, outcome = :outcome, text_due = :textDue, topic = :topic,
         token = :token, requests = :requests, joining = :joining, id_seen = :isIdSeen,
         given = :isGiven, accepted_at = :acceptedAt, version = version + 1
       WHERE id = :id`,
    ).run({
      ...record,
      ...answerColumns(record.reference, record.answers),
      earlier: JSON.stringify(record.earlier),
      spam: Number(record.spam),
      isWaived: Number(record.isWaived),
      told: record.told && JSON.stringify(record.told),
      requests: record.requests.length > 0 ? JSON.stringify(record.requests) : null,
      joining: record.joining && JSON.stringify(record.joining),
      isIdSeen: Number(record.isIdSeen),
      isGiven: Number(record.isGiven),
      fee: record.fee && JSON.stringify(record.fee),
      textDue: record.textDue && JSON.stringify(record.textDue),
    });
  }

  /** This leaves the version alone, so that a letter going out refuses nobody's open screen. */
  setTold(reference: string, told: Told): void {
    this.sql('UPDATE submissions SET told = ? WHERE reference = ?').run(
      JSON.stringify(told),
      reference,
    );
  }

  /** Notes what the sender posted last, which staff may since have corrected in the answers. */
  setLastPost(id: number, post: Post): void {
    this.sql(
      'UPDATE submissions SET fingerprint = ?, browser_id = coalesce(?, browser_id) WHERE id = ?',
    ).run(fingerprintOf(post), post.browserId, id);
  }

  isLastPost(id: number, post: Post): boolean {
    const same = this.sql('SELECT 1 FROM submissions WHERE id = ? AND fingerprint = ?');
    return this.fingerprintsOf(post).some((fingerprint) => same.get(id, fingerprint));
  }

  /** Every record of this form that came with this post's id, newest first. */
  withBrowserId({ browserId, form }: Post): Submission[] {
    return this.select('browser_id = ? AND form = ? ORDER BY id DESC', browserId, form);
  }

  /** The records with exactly this post's answers that came `within` this long of `time`. */
  withSameAnswers(post: Post, time: number, within: number): Submission[] {
    return this.fingerprintsOf(post).flatMap((each) =>
      this.near('fingerprint', each, time, within),
    );
  }

  /** The newest records from this post's e-mail address, or from its phone if it has no address. */
  fromSameSender({ answers }: Post, time: number, within: number): Submission[] {
    return answers.email
      ? this.near('email', answers.email.toLowerCase(), time, within)
      : this.near('phone', phoneKey(answers.phone), time, within);
  }

  find(reference: string): Submission | undefined {
    return this.select('reference = ?', reference)[0];
  }

  withToken(token: string): Submission | undefined {
    return this.select('token = ?', token)[0];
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

  /** The form that an application was made from, or the application that a form became. */
  linkedTo({ reference, became }: Submission): Submission | undefined {
    return became ? this.find(became) : this.select('became = ?', reference)[0];
  }

  /** These records and any that are linked to them, since those are about the same person. */
  withLinked(records: Submission[]): Submission[] {
    const all = records.flatMap((record) => [record, this.linkedTo(record) ?? record]);
    return [...new Map(all.map((record) => [record.id, record])).values()];
  }

  /** The id of the newest record. */
  lastId(): number {
    return this.sql<number>('SELECT coalesce(max(id), 0) FROM submissions').pluck().get()!;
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

  /** Its mail, history and payments are deleted with it. */
  delete(id: number): void {
    this.sql('DELETE FROM submissions WHERE id = ?').run(id);
  }

  /** The same post may have been stored before its course was renamed. */
  private fingerprintsOf(post: Post): Buffer[] {
    const earlier = this.sql<string>(
      "SELECT value FROM courses, json_each(details, '$.earlier') WHERE name = ?",
    )
      .pluck()
      .all(post.answers.coursename);
    const asItWas = earlier.map((coursename) => ({
      ...post,
      answers: { ...post.answers, coursename },
    }));
    return [post, ...asItWas].map(fingerprintOf);
  }

  private near(column: string, value: unknown, time: number, within: number): Submission[] {
    const condition = `${column} = ? AND abs(received_at - ?) < ? ORDER BY id DESC LIMIT 20`;
    return this.select(condition, value, time, within);
  }

  /** Reads oldest first, in batches, so that a slow export holds no lock and little memory. */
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

  /** For the other queries in this folder. `condition` is all that follows WHERE. */
  select(condition: string, ...values: unknown[]): Submission[] {
    return this.sql<Row>(
      `SELECT id, reference, form, answers, earlier, spam, received_at AS receivedAt,
         done_at AS doneAt, reopened_at AS reopenedAt, told,
         class_flag AS classFlag, counts_from AS countsFrom, source, stage, stage_at AS stageAt,
         owner, version, became, waived AS isWaived, deposit_asked AS depositAsked,
         fee, kept_pence AS keptPence, outcome, text_due AS textDue, token, requests, joining,
         id_seen AS isIdSeen, given AS isGiven, accepted_at AS acceptedAt,
         (SELECT details FROM courses WHERE name = submissions.course) AS course,
         (SELECT details FROM classes WHERE name = submissions.class) AS class,
         (SELECT coalesce(sum(pence), 0) FROM payments
           WHERE submission_id = submissions.id AND currency = 'GBP') AS paidPence
       FROM submissions WHERE ${condition}`,
    )
      .all(...values)
      .map(fromRow);
  }
}
