/** The office's lists. Each is read from an index, and only one page of records is ever loaded. */
import type { Topic } from '@/lib/forms/definitions';
import { readReference } from '@/lib/forms/payment';
import type { FormName } from '@/lib/forms/settings';
import type { Stage } from '../enrolment/stages';
import { inBackground } from './background';
import type { Statements } from './database';
import type { LetterName } from './outbox';
import { phoneKey, searchTerms } from './search';
import type { Outcome, Submission, Submissions, Told } from './submissions';

/** This stands for every form but the application. */
export const OTHERS = 'others' as const;

/** What the list shows, and so what its spreadsheet holds. A field that is not set matches anything. */
export interface Filter {
  /** A name, phone number, e-mail address or reference, however it was typed. */
  text?: string;
  form?: FormName | typeof OTHERS;
  stage?: Stage;
  course?: string;
  class?: string;
  topic?: Topic;
  /** Null for the forms that nobody has taken on. */
  owner?: string | null;
  /** Only possible spam. Otherwise that is left out, unless `text` is being looked for. */
  spam?: boolean;
  /** Leaves out the records that came after the one with this id. */
  upTo?: number;
  /** Leaves out the records that have an owner, a note or a payment. */
  isUntouched?: true;
}

export interface ListPage {
  records: Submission[];
  /** The number of records on all of the pages. */
  total: number;
}

export interface ClassTally {
  name: string;
  stage: Stage;
  outcome: Outcome | null;
  /** 1 or 0. */
  hasTextDue: number;
  told: Told | null;
  count: number;
}

export const PAGE_SIZE = 25;

/** With fewer records than this, a search takes a few milliseconds, far less than starting a thread does. */
const FEW_RECORDS = 10_000;

interface Query {
  index: string;
  where: string;
  values: unknown[];
  order: string;
}

interface Waiting {
  page?: number;
  /** Leaves out whatever began waiting after this time. */
  until?: number;
}

const UNTOUCHED = `owner IS NULL
  AND NOT EXISTS (SELECT 1 FROM history WHERE submission_id = submissions.id AND note IS NOT NULL)
  AND NOT EXISTS (SELECT 1 FROM payments WHERE submission_id = submissions.id)`;

function queryFor({ text, topic, spam, upTo, isUntouched, ...columns }: Filter): Query {
  const reference = text && readReference(text);
  const clauses: [string, unknown][] = (['form', 'stage', 'course', 'class', 'owner'] as const)
    .filter((name) => columns[name] !== undefined)
    .map((name) =>
      name === 'form' && columns.form === OTHERS
        ? ['form != ?', 'application']
        : [`${name} IS ?`, columns[name]],
    );
  if (topic) clauses.push(['topic = ?', topic]);
  if (upTo !== undefined) clauses.push(['id <= ?', upTo]);
  if (spam !== undefined || !text) clauses.push(['spam = ?', Number(spam ?? false)]);
  if (reference) clauses.push(['reference = ?', reference]);
  else if (text) for (const term of searchTerms(text)) clauses.push(['instr(search, ?)', term]);
  return {
    index: reference
      ? 'sqlite_autoindex_submissions_1'
      : topic
        ? 'submissions_by_topic'
        : 'submissions_listed',
    where: [...clauses.map(([clause]) => clause), ...(isUntouched ? [UNTOUCHED] : [])].join(
      ' AND ',
    ),
    values: clauses.map(([, value]) => value),
    order: 'received_at DESC',
  };
}

function countSql({ index, where }: Omit<Query, 'order'>): string {
  return `SELECT count(*) AS total FROM submissions INDEXED BY ${index} WHERE ${where}`;
}

function idsSql({ index, where, order }: Query): string {
  return `SELECT id FROM submissions INDEXED BY ${index} WHERE ${where} ORDER BY ${order}`;
}

/** One `?` for each value, for use in `IN (…)`. */
function marks(values: unknown[]): string {
  return values.map(() => '?').join(', ');
}

export class Lists {
  constructor(
    private readonly sql: Statements,
    private readonly submissions: Submissions,
  ) {}

  /** Newest first. Pages count from 1. */
  page(filter: Filter, page = 1): ListPage {
    return this.read(queryFor(filter), page);
  }

  /** As `page`, but a long list is searched on another thread, so that no public page waits. */
  async pageInBackground(filter: Filter, page = 1): Promise<ListPage> {
    if (this.submissions.lastId() < FEW_RECORDS) return this.page(filter, page);
    const query = queryFor(filter);
    const { ids, counted } = await inBackground<{
      ids: { id: number };
      counted: { total: number };
    }>(this.sql(countSql(query)).database.name, {
      ids: [
        `${idsSql(query)} LIMIT ? OFFSET ?`,
        ...query.values,
        PAGE_SIZE,
        (page - 1) * PAGE_SIZE,
      ],
      counted: [countSql(query), ...query.values],
    });
    return { records: ids.flatMap(({ id }) => this.load(id)), total: counted[0]!.total };
  }

  /** Every record that the filter finds, each loaded only as it is reached. */
  *matching(filter: Filter): Generator<Submission> {
    for (const id of this.ids(queryFor(filter))) yield* this.load(id);
  }

  /** Records that still need a reply, with the longest wait first. */
  notContacted(
    kind: 'applications' | 'others',
    { page = 1, until = Number.MAX_SAFE_INTEGER }: Waiting,
  ): ListPage {
    const order = 'coalesce(counts_from, reopened_at, received_at)';
    const query = {
      index: 'submissions_to_contact_by_kind',
      where: `done_at IS NULL AND spam = 0 AND (form = 'application') = ? AND ${order} <= ?`,
      values: [Number(kind === 'applications'), until],
      order,
    };
    return this.read(query, page);
  }

  /** Records that have had their reply and are at these stages, with the longest wait first. */
  contactedAt(stages: Stage[], { page = 1, until = Number.MAX_SAFE_INTEGER }: Waiting): ListPage {
    const query = {
      index: 'submissions_in_hand',
      where: `spam = 0 AND done_at IS NOT NULL AND stage IN (${marks(stages)}) AND stage_at <= ?`,
      values: [...stages, until],
      order: 'stage_at',
    };
    return this.read(query, page);
  }

  /** Records at these stages whose letter, queued as they reached the stage, will not be sent. */
  withFailedLetter(letter: LetterName, stages: Stage[]): Submission[] {
    return this.submissions.select(
      `id IN (SELECT submission_id FROM outbox INDEXED BY outbox_by_turn
         WHERE state IN ('refused', 'rejected', 'expired', 'cancelled') AND audience = ?
         AND EXISTS (SELECT 1 FROM submissions WHERE id = submission_id AND stage_at = queued_at
           AND stage IN (${marks(stages)})))
       LIMIT ${PAGE_SIZE}`,
      letter,
      ...stages,
    );
  }

  withPaymentAt(stages: Stage[]): Submission[] {
    return this.submissions.select(
      `id IN (SELECT submission_id FROM payments) AND stage IN (${marks(stages)})`,
      ...stages,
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

  /** The newest other records from the same e-mail address or phone. */
  related({ id, answers }: Submission): Submission[] {
    const newest = (column: string): string =>
      `SELECT id FROM (SELECT id FROM submissions
         WHERE ${column} = nullif(?, '') ORDER BY id DESC LIMIT 10)`;
    return this.submissions.select(
      `id IN (${newest('email')} UNION ${newest('phone')}) AND id != ? AND spam = 0 ORDER BY id DESC`,
      answers.email?.toLowerCase(),
      phoneKey(answers.phone),
      id,
    );
  }

  /** The newest other records that came with the same `submission_id`. */
  sharingBrowserId({ id, form }: Submission): Submission[] {
    return this.submissions.select(
      `browser_id = (SELECT browser_id FROM submissions WHERE id = ?)
       AND id != ? AND form = ? AND spam = 0 ORDER BY id DESC LIMIT 10`,
      id,
      id,
      form,
    );
  }

  /** Oldest first. */
  inClass(name: string, stages: Stage[], most = 500): Submission[] {
    return this.submissions.select(
      `class = ? AND spam = 0 AND stage IN (${marks(stages)}) ORDER BY received_at LIMIT ?`,
      name,
      ...stages,
      most,
    );
  }

  countByStage(className: string): { stage: Stage; count: number }[] {
    return this.sql<{ stage: Stage; count: number }>(
      'SELECT stage, count(*) AS count FROM submissions WHERE class = ? AND spam = 0 GROUP BY stage',
    ).all(className);
  }

  /** Counts every class's people at once. Those who are alike in all of this make one row. */
  classTallies(): ClassTally[] {
    return this.sql<Omit<ClassTally, 'told'> & { told: string | null }>(
      `SELECT class AS name, stage, outcome, text_due IS NOT NULL AS hasTextDue, told, count(*) AS count
       FROM submissions INDEXED BY submissions_by_class WHERE class IS NOT NULL AND spam = 0
       GROUP BY class, spam, stage, outcome, text_due, told`,
    )
      .all()
      .map((row) => ({ ...row, told: row.told && JSON.parse(row.told) }));
  }

  /** Those who are still to be sent a text. */
  toText(page = 1): ListPage {
    return this.read(
      {
        index: 'submissions_to_text',
        where: 'text_due IS NOT NULL',
        values: [],
        order: 'class, id',
      },
      page,
    );
  }

  /** Those who have asked for something on their own page. */
  withRequests(page = 1): ListPage {
    const where = 'requests IS NOT NULL AND spam = 0';
    return this.read({ index: 'submissions_with_requests', where, values: [], order: 'id' }, page);
  }

  /** Records at these stages with money on them that staff have neither refunded nor chosen to keep. */
  withMoneyUndecided(stages: Stage[], page = 1): ListPage {
    const query = {
      index: 'submissions_in_hand',
      where: `spam = 0 AND done_at IS NOT NULL AND stage IN (${marks(stages)})
        AND (SELECT sum(pence) FROM payments WHERE submission_id = submissions.id AND currency = 'GBP')
          > coalesce(kept_pence, 0)`,
      values: stages,
      order: 'stage_at',
    };
    return this.read(query, page);
  }

  /** The names of the staff who have taken a record on. */
  owners(): string[] {
    return this.sql<string>('SELECT DISTINCT owner FROM submissions WHERE owner IS NOT NULL')
      .pluck()
      .all();
  }

  private read(query: Query, page: number): ListPage {
    const offset = (page - 1) * PAGE_SIZE;
    const ids = this.ids(query, PAGE_SIZE, offset);
    // The last page gives the total by itself, which saves a second search.
    const isLast = ids.length < PAGE_SIZE && (ids.length > 0 || offset === 0);
    return {
      records: ids.flatMap((id) => this.load(id)),
      total: isLast ? offset + ids.length : this.count(query),
    };
  }

  /** Gives no record if it was erased since its id was read. */
  private load(id: number): Submission[] {
    return this.submissions.select('id = ?', id);
  }

  /** To SQLite, a limit of -1 means all. */
  private ids(query: Query, limit = -1, offset = 0): number[] {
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
