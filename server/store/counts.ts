/** Counts of records for the report. They are read from indexes, on another thread. */
import type { Topic } from '@/lib/forms/definitions';
import type { Stage } from '../enrolment/stages';
import { inBackground, type Query } from './background';
import type { Store } from './store';
import type { Outcome } from './submissions';

/** From one time, up to but not including another. */
export type TimeRange = [from: number, until: number];

export interface ApplicationCount {
  value: string | null;
  stage: Stage;
  count: number;
}

type Rows = {
  begin: never;
  /** Its `value` is the key of one of the `parts`. */
  parts: ApplicationCount;
  course: ApplicationCount;
  employment: ApplicationCount;
  education: ApplicationCount;
  howdidyouhear: ApplicationCount;
  district: ApplicationCount;
  outcomes: { name: string; stage: Stage; outcome: Outcome; count: number };
  topics: { topic: Topic; stage: Stage; asked: number; given: number };
  callbacks: { language: string | null; stage: Stage; asked: number; applied: number };
};

const IS_APPLICATION = "form = 'application' AND spam = 0";

/** `parts` divides the range, as into months, and is counted too. */
export function countRecords(
  { db }: Store,
  range: TimeRange,
  parts: Record<string, TimeRange>,
): Promise<{ [Name in keyof Rows]: Rows[Name][] }> {
  const by = (column: string): Query => [
    `SELECT ${column} AS value, stage, count(*) AS count
     FROM submissions INDEXED BY applications_by_${column}
     WHERE ${IS_APPLICATION} AND received_at >= ? AND received_at < ? GROUP BY 1, 2`,
    ...range,
  ];
  return inBackground<Rows>(db.name, {
    // One transaction makes every table add up to the same total, whatever arrives meanwhile.
    begin: ['BEGIN'],
    parts: [
      `SELECT part.key AS value, stage, count(*) AS count
       FROM json_each(?) AS part CROSS JOIN submissions INDEXED BY applications_by_age
       WHERE ${IS_APPLICATION}
       AND received_at >= part.value ->> 0 AND received_at < part.value ->> 1 GROUP BY 1, 2`,
      JSON.stringify(parts),
    ],
    course: by('course'),
    employment: by('employment'),
    education: by('education'),
    howdidyouhear: by('howdidyouhear'),
    district: by('district'),
    outcomes: [
      `SELECT class AS name, stage, outcome, count(*) AS count
       FROM submissions INDEXED BY submissions_by_class
       WHERE class IS NOT NULL AND spam = 0 AND outcome IS NOT NULL GROUP BY class, spam, stage, outcome`,
    ],
    topics: [
      `SELECT topic, stage, count(*) AS asked, sum(given) AS given
       FROM submissions INDEXED BY submissions_by_topic
       WHERE topic IS NOT NULL AND spam = 0 AND received_at >= ? AND received_at < ? GROUP BY 1, 2`,
      ...range,
    ],
    callbacks: [
      `SELECT answers ->> 'language' AS language, stage, count(*) AS asked, count(became) AS applied
       FROM submissions INDEXED BY callbacks_by_age
       WHERE form = 'callback' AND spam = 0 AND received_at >= ? AND received_at < ? GROUP BY 1, 2`,
      ...range,
    ],
  });
}
