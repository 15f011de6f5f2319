/** The report for funders. It holds counts, and no names. */

/** A count is null where it is hidden. */
export type Count = number | null;

export interface Counts<Value extends Count = Count> {
  applied: Value;
  confirmed: Value;
}

export interface Line<Value extends Count = Count> extends Counts<Value> {
  label: string;
}

export interface Breakdown<Value extends Count = Count> {
  title: string;
  /** Every application is in exactly one line. */
  lines: Line<Value>[];
  /** Set when the lines are the calendar's, and so are there whoever applied. */
  byDate?: true;
}

/** Each count includes the next: all who passed also completed, and started. */
export interface OutcomeLine<Value extends Count = Count> {
  label: string;
  started: Value;
  completed: Value;
  passed: Value;
}

export const OUTCOME_COLUMNS = ['started', 'completed', 'passed'] as const;

export interface Report<Value extends Count = Count> {
  total: Counts<Value>;
  breakdowns: Breakdown<Value>[];
  /** Requests for a call, if there were any. `applied` counts them all, and `confirmed` those that led to an application. */
  callbacks?: Breakdown<Value>;
  /** Data, devices and volunteering, if anyone asked. `applied` counts all who did, and `confirmed` those who were given it. */
  help?: Breakdown<Value>;
  /** The classes that started in the period, if any has an outcome. */
  outcomes?: { total: OutcomeLine<Value>; lines: OutcomeLine<Value>[] };
}
