/** The office's lists. Each is read from an index, and only one page of forms is ever loaded. */
import { readReference } from '@/lib/forms/payment';
import type { FormName } from '@/lib/forms/settings';
import type { Stage } from '../enrolment/stages';
import { DAY } from '../support/time';
import type { Statements } from './database';
import { inBackground } from './driver';
import { fullName, phoneKey, plainWords, searchTerms } from './search';
import type { Submission } from './submissions';

/** What the list shows, and so what its spreadsheet holds. Whatever is left out is not asked. */
export interface Filter {
  /** A name, phone number, e-mail address or reference, however it was typed. */
  text?: string;
  form?: FormName;
  stage?: Stage;
  course?: string;
  class?: string;
  /** Null for the forms that nobody has taken on. */
  owner?: string | null;
  /** Only possible spam. Otherwise that is left out, unless `text` is being looked for. */
  spam?: boolean;
}

export interface ListPage {
  forms: Submission[];
  /** On all of the pages. */
  total: number;
}

export const PAGE_SIZE = 25;
export const CHASE_AFTER = 7 * DAY;

/** Up to here a search takes a few milliseconds, far less than starting a thread does. */
const FEW_FORMS = 10_000;

type Select = (condition: string, ...values: unknown[]) => Submission[];

interface Query {
  index: string;
  where: string;
  values: unknown[];
  order: string;
}

const COUNTED_FROM = 'coalesce(counts_from, reopened_at, received_at)';
const IN_HAND = 'spam = 0 AND done_at IS NOT NULL';

/** What is waiting on the office. `until` leaves out whatever began waiting later. */
const TASKS = {
  contact: ['submissions_to_contact', 'spam = 0 AND done_at IS NULL', COUNTED_FROM],
  confirm: ['submissions_in_hand', `${IN_HAND} AND stage IN ('paid', 'waived')`, 'stage_at'],
  ask: ['submissions_in_hand', `${IN_HAND} AND stage = 'contacted'`, 'stage_at'],
  chase: ['submissions_in_hand', `${IN_HAND} AND stage = 'asked'`, 'stage_at'],
} as const;

export type Task = keyof typeof TASKS;

function queryFor({ text, spam, ...columns }: Filter): Query {
  const reference = text && readReference(text);
  const clauses: [string, unknown][] = (['form', 'stage', 'course', 'class', 'owner'] as const)
    .filter((name) => columns[name] !== undefined)
    .map((name) => [`${name} IS ?`, columns[name]]);
  if (spam || !text) clauses.push(['spam = ?', Number(spam ?? false)]);
  if (reference) clauses.push(['reference = ?', reference]);
  else if (text) for (const term of searchTerms(text)) clauses.push(['instr(search, ?)', term]);
  return {
    index: reference ? 'sqlite_autoindex_submissions_1' : 'submissions_listed',
    where: clauses.map(([clause]) => clause).join(' AND '),
    values: clauses.map(([, value]) => value),
    order: 'received_at DESC',
  };
}

function countSql({ index, where }: Omit<Query, 'order'>): string {
  return `SELECT count(*) FROM submissions INDEXED BY ${index} WHERE ${where}`;
}

function idsSql({ index, where, order }: Query): string {
  return `SELECT id FROM submissions INDEXED BY ${index} WHERE ${where} ORDER BY ${order}`;
}

/** The same person, it seems, for the same thing. A caseworker's clients have other first names. */
export function isDuplicate(one: Submission, other: Submission): boolean {
  const [first, second] = [one, other].map(({ answers }) => plainWords(fullName(answers))[0]);
  const names = ({ answers }: Submission): string => plainWords(fullName(answers)).sort().join();
  return (
    one.form === other.form &&
    one.answers.coursename === other.answers.coursename &&
    (first === second || names(one) === names(other)) &&
    [one, other].every(({ stage }) => !['withdrawn', 'answered', 'called'].includes(stage))
  );
}

export class Lists {
  constructor(
    private readonly sql: Statements,
    private readonly select: Select,
  ) {}

  /** Newest first. Pages count from 1. */
  page(filter: Filter, page = 1): ListPage {
    return this.read(queryFor(filter), PAGE_SIZE, (page - 1) * PAGE_SIZE);
  }

  /** The same, but a long list is searched on another thread, so that no public page waits. */
  async pageInBackground(filter: Filter, page = 1): Promise<ListPage> {
    const last = this.sql<{ id: number | null }>('SELECT max(id) AS id FROM submissions');
    if ((last.get()!.id ?? 0) < FEW_FORMS) return this.page(filter, page);
    const query = queryFor(filter);
    const shown = `${idsSql(query)} LIMIT ${PAGE_SIZE} OFFSET ${(page - 1) * PAGE_SIZE}`;
    const [ids, total] = (await inBackground(
      last.database.name,
      [`SELECT json_group_array(id) FROM (${shown})`, countSql(query)],
      query.values,
    )) as [string, number];
    const forms = (JSON.parse(ids) as number[]).flatMap((id) => this.select('id = ?', id));
    return { forms, total };
  }

  /** Every page of it, loaded as it is read. */
  *matching(filter: Filter): Generator<Submission> {
    for (const id of this.ids(queryFor(filter), -1, 0)) yield* this.select('id = ?', id);
  }

  /** The longest wait first. */
  toDo(task: Task, { page = 1, until = Number.MAX_SAFE_INTEGER } = {}): ListPage {
    const [index, condition, order] = TASKS[task];
    const query = { index, where: `${condition} AND ${order} <= ?`, values: [until], order };
    return this.read(query, PAGE_SIZE, (page - 1) * PAGE_SIZE);
  }

  /** People who have not had the e-mail that their stage says they were sent: it is as old as the stage. */
  unreached(): Submission[] {
    return this.select(
      `id IN (SELECT submission_id FROM outbox AS mail INDEXED BY outbox_by_turn
         WHERE state IN ('refused', 'rejected', 'expired', 'cancelled')
         AND audience IN ('deposit', 'place')
         AND EXISTS (SELECT 1 FROM submissions WHERE id = submission_id AND stage_at = queued_at
           AND stage = iif(audience = 'deposit', 'asked', 'confirmed')))
       LIMIT ${PAGE_SIZE}`,
    );
  }

  /** Possible spam that nobody has looked at. */
  countUnreadSpam(): number {
    return this.count({
      index: 'submissions_to_contact',
      where: 'spam = 1 AND done_at IS NULL',
      values: [],
    });
  }

  /** The newest other forms from the same e-mail address or phone. */
  related({ id, answers }: Submission): Submission[] {
    const newest = (column: string): string =>
      `SELECT id FROM (SELECT id FROM submissions
         WHERE ${column} = nullif(?, '') ORDER BY id DESC LIMIT 10)`;
    return this.select(
      `id IN (${newest('email')} UNION ${newest('phone')}) AND id != ? AND spam = 0 ORDER BY id DESC`,
      answers.email?.toLowerCase(),
      phoneKey(answers.phone),
      id,
    );
  }

  inClass(name: string): Submission[] {
    return this.select("class = ? AND spam = 0 AND stage != 'withdrawn' LIMIT 500", name);
  }

  /** How many of a class's applicants are at each stage. */
  stagesIn(name: string): Partial<Record<Stage, number>> {
    const rows = this.sql<{ stage: Stage; n: number }>(
      'SELECT stage, count(*) AS n FROM submissions WHERE class = ? AND spam = 0 GROUP BY stage',
    ).all(name);
    return Object.fromEntries(rows.map(({ stage, n }) => [stage, n]));
  }

  /** Everyone who has taken a form on. */
  owners(): string[] {
    return this.sql<string>('SELECT DISTINCT owner FROM submissions WHERE owner IS NOT NULL')
      .pluck()
      .all();
  }

  private read(query: Query, limit: number, offset: number): ListPage {
    const ids = this.ids(query, limit, offset);
    const isLast = ids.length < limit && (ids.length > 0 || offset === 0);
    return {
      forms: ids.flatMap((id) => this.select('id = ?', id)),
      total: isLast ? offset + ids.length : this.count(query),
    };
  }

  private ids(query: Query, limit: number, offset: number): number[] {
    return this.sql<number>(`${idsSql(query)} LIMIT ? OFFSET ?`)
      .pluck()
      .all(...query.values, limit, offset);
  }

  private count(query: Omit<Query, 'order'>): number {
    return this.sql<number>(countSql(query))
      .pluck()
      .get(...query.values)!;
  }
}
