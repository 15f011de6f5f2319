/** Turns the store's counts into the report's tables. */
import { TOPICS } from '@/lib/forms/definitions';
import type { Option, OptionListName } from '@/lib/forms/settings';
import { dayOf, formatDay } from '@/lib/model/dates';
import { groupBy } from '@/lib/model/entries';
import type { SiteManifest } from '@/lib/model/manifest';
import { GIVEN } from '@/server/enrolment/help';
import { STAGES, type Stage } from '@/server/enrolment/stages';
import { translationFor } from '@/server/mail/in-their-language';
import { countRecords, type ApplicationCount } from '@/server/store/counts';
import type { Store } from '@/server/store/store';
import type { Outcome } from '@/server/store/submissions';
import { knownLanguage } from '@/server/support/languages';
import { OUTCOME_COLUMNS, type Counts, type Line, type OutcomeLine, type Report } from './figures';
import { monthsOf, rangeOf, type Period } from './periods';

const NOT_GIVEN = 'Not given';

function sum<Row>(rows: Row[], valueOf: (row: Row) => number): number {
  return rows.reduce((total, row) => total + valueOf(row), 0);
}

function counted<Row extends { stage: Stage }>(rows: Row[]): Row[] {
  return rows.filter(({ stage }) => STAGES[stage].isCounted);
}

function countsOf(rows: ApplicationCount[]): Counts<number> {
  return {
    applied: sum(rows, ({ count }) => count),
    confirmed: sum(rows, ({ count, stage }) => (STAGES[stage].isConfirmed ? count : 0)),
  };
}

function largestFirst(a: Line<number>, b: Line<number>): number {
  return b.applied - a.applied || a.label.localeCompare(b.label, 'en', { numeric: true });
}

/** Values that have the same label are added together. */
function linesOf(rows: ApplicationCount[], labelOf: (value: string) => string): Line<number>[] {
  return groupBy(counted(rows), ({ value }) => labelOf(value ?? ''))
    .map(([label, members]) => ({ label, ...countsOf(members) }))
    .sort(largestFirst);
}

/** An answer that has since been renamed counts under its new name. */
function optionLabel(options: Option[], value: string): string {
  const option =
    options.find((each) => each.value === value) ??
    options.find(({ earlier }) => earlier?.includes(value));
  return option?.label ?? (value || NOT_GIVEN);
}

/** Anything can be typed as a postcode or a language, and none of it may reach a funder. */
function districtLabel(typed: string): string {
  return /^[A-Z]{1,2}\d[A-Z\d]?$/.test(typed) ? typed : 'No UK postcode';
}

function languageLabel(typed: string, site: SiteManifest): string {
  if (!typed) return NOT_GIVEN;
  return translationFor(typed, site)?.name ?? knownLanguage(typed) ?? 'Another language';
}

const REACHED: Record<(typeof OUTCOME_COLUMNS)[number], Outcome[]> = {
  started: ['left', 'completed', 'passed'],
  completed: ['completed', 'passed'],
  passed: ['passed'],
};

function outcomeLine(
  label: string,
  rows: { outcome: Outcome; count: number }[],
): OutcomeLine<number> {
  const [started, completed, passed] = OUTCOME_COLUMNS.map((column) =>
    sum(rows, ({ outcome, count }) => (REACHED[column].includes(outcome) ? count : 0)),
  ) as [number, number, number];
  return { label, started, completed, passed };
}

/** Counts the applications, and the requests for a call, that came in the period. */
export async function tally(
  store: Store,
  site: SiteManifest,
  period: Period,
): Promise<Report<number>> {
  const months = monthsOf(period);
  const monthRanges = Object.fromEntries(months.map((month) => [month.from, rangeOf(month)]));
  const all = await countRecords(store, rangeOf(period), monthRanges);
  const [parts, callbacks] = [counted(all.parts), counted(all.callbacks)];

  const byOption = (rows: ApplicationCount[], list: OptionListName): Line<number>[] =>
    linesOf(rows, (value) => optionLabel(site.forms.options[list].options, value));
  const byMonth = months.map(({ from }) => ({
    label: formatDay(from, { month: 'long', year: 'numeric' }),
    ...countsOf(parts.filter(({ value }) => value === from)),
  }));
  const byLanguage = groupBy(callbacks, ({ language }) => languageLabel(language ?? '', site))
    // This table uses the same two columns: those who asked, and those of them who went on to apply.
    .map(([label, rows]) => ({
      label,
      applied: sum(rows, ({ asked }) => asked),
      confirmed: sum(rows, ({ applied }) => applied),
    }))
    .sort(largestFirst);

  const byTopic = groupBy(
    counted(all.topics).filter(({ topic }) => GIVEN[topic]),
    ({ topic }) => TOPICS[topic],
  )
    .map(([label, rows]) => ({
      label,
      applied: sum(rows, ({ asked }) => asked),
      confirmed: sum(rows, ({ given }) => given),
    }))
    .sort(largestFirst);

  const classes = store.catalogue
    .classes()
    .filter(({ starts }) => period.from <= starts && starts <= period.to);
  const byClass = classes
    .map(({ name, course, starts }) => ({
      label: `${course}, ${dayOf(starts).text}`,
      rows: counted(all.outcomes).filter((row) => row.name === name),
    }))
    .filter(({ rows }) => rows.length > 0);

  return {
    ...(byClass.length > 0 && {
      outcomes: {
        total: outcomeLine(
          'All classes',
          byClass.flatMap(({ rows }) => rows),
        ),
        lines: byClass.map(({ label, rows }) => outcomeLine(label, rows)),
      },
    }),
    ...(byTopic.length > 0 && { help: { title: 'Topic', lines: byTopic } }),
    total: countsOf(parts),
    breakdowns: [
      { title: 'Month', byDate: true, lines: byMonth },
      { title: 'Course', lines: byOption(all.course, 'coursename') },
      { title: 'Employment', lines: byOption(all.employment, 'employment') },
      { title: 'Education', lines: byOption(all.education, 'education') },
      { title: 'How they heard', lines: byOption(all.howdidyouhear, 'howdidyouhear') },
      { title: 'Postcode district', lines: linesOf(all.district, districtLabel) },
    ],
    callbacks: byLanguage.length > 0 ? { title: 'Language', lines: byLanguage } : undefined,
  };
}
