import type { Option } from '@/lib/forms/settings';
import { addDays, formatDay } from '@/lib/model/dates';
import { knownLanguage } from '@/lib/model/language-names';
import type { SiteManifest } from '@/lib/model/manifest';
import { inBackground } from '@/server/store/driver';
import type { Submissions } from '@/server/store/submissions';
import { startOfDay } from '@/server/support/time';
import type { Counts, Line, Report } from './masking';

/** Both days are included. Each is written as 2026-06-01. */
export interface Period {
  from: string;
  to: string;
}

type Group = [value: string | null, applied: number, confirmed: number];

const NOT_GIVEN = 'Not given';
const COUNTS = "count(*) AS applied, total(stage = 'confirmed') AS confirmed";

function received({ from, to }: Period, index: string, form = 'application'): string {
  return `submissions INDEXED BY ${index} WHERE form = '${form}' AND spam = 0
    AND received_at >= ${startOfDay(from)} AND received_at < ${startOfDay(addDays(to, 1).iso)}`;
}

function groupsOf(select: string): string {
  return `(SELECT json_group_array(json_array(value, applied, confirmed)) FROM (${select}))`;
}

/** The first and last may be parts of a month. */
function monthsOf({ from, to }: Period): Period[] {
  const months = [];
  for (let first = from; first <= to;) {
    const next = `${addDays(`${first.slice(0, 7)}-01`, 31).iso.slice(0, 7)}-01`;
    months.push({ from: first, to: next > to ? to : addDays(next, -1).iso });
    first = next;
  }
  return months;
}

/** Groups with the same label are added together. The largest comes first. */
function linesOf(groups: Group[], labelOf: (value: string) => string): Line<number>[] {
  const lines = new Map<string, Line<number>>();
  for (const [value, applied, confirmed] of groups) {
    const label = labelOf(value ?? '');
    const line = lines.get(label) ?? { label, applied: 0, confirmed: 0 };
    lines.set(label, {
      label,
      applied: line.applied + applied,
      confirmed: line.confirmed + confirmed,
    });
  }
  return [...lines.values()].sort(
    (a, b) => b.applied - a.applied || a.label.localeCompare(b.label, 'en', { numeric: true }),
  );
}

/** An answer that has since been renamed counts under its new name. */
function optionLabel(options: Option[], value: string): string {
  const option =
    options.find((each) => each.value === value) ??
    options.find(({ earlier }) => earlier?.includes(value));
  return option?.label ?? (value || NOT_GIVEN);
}

/** Anything can be typed in these two boxes, and none of it may reach a funder. */
function districtLabel(typed: string): string {
  return /^[A-Z]{1,2}\d[A-Z\d]?$/.test(typed) ? typed : 'No UK postcode';
}

function languageLabel(typed: string, { translations }: SiteManifest): string {
  if (!typed) return NOT_GIVEN;
  const known = knownLanguage(typed);
  const welcomed = translations?.find(
    ({ name }) => name === typed || (known && knownLanguage(name) === known),
  );
  return welcomed?.name ?? known ?? 'Another language';
}

/** Counts the applications that came in the period, on another thread so that no page waits. */
export async function tally(
  { db }: Submissions,
  site: SiteManifest,
  period: Period,
): Promise<Report<number>> {
  const { options } = site.forms;
  const byLanguage = `SELECT answers ->> 'language' AS value, count(*) AS applied,
    count(became) AS confirmed FROM ${received(period, 'callbacks_by_age', 'callback')} GROUP BY 1`;
  const by = (column: string): string =>
    groupsOf(`SELECT ${column} AS value, ${COUNTS}
      FROM ${received(period, `applications_by_${column}`)} GROUP BY 1`);
  const byMonth = monthsOf(period)
    .map(
      (month) =>
        `SELECT '${month.from}' AS value, ${COUNTS} FROM ${received(month, 'submissions_listed')}`,
    )
    .join(' UNION ALL ');
  const results = await inBackground(db.name, [
    // So that every table adds up to the same total, whatever arrives meanwhile.
    'BEGIN',
    ...[groupsOf(byMonth), by('course'), by('profile'), by('district'), groupsOf(byLanguage)].map(
      (sql) => `SELECT ${sql}`,
    ),
  ]);
  const [months = [], courses = [], profiles = [], districts = [], languages = []] = results
    .slice(1)
    .map((json) => JSON.parse(json as string) as Group[]);

  const answer = (place: number, list: keyof typeof options): Line<number>[] =>
    linesOf(profiles, (profile) =>
      optionLabel(options[list].options, JSON.parse(profile || '[]')[place] ?? ''),
    );
  const total: Counts<number> = linesOf(months, () => '')[0]!;
  return {
    total: { applied: total.applied, confirmed: total.confirmed },
    breakdowns: [
      {
        title: 'Month',
        byDate: true,
        lines: months.map(([first, applied, confirmed]) => ({
          label: formatDay(first!, { month: 'long', year: 'numeric' }),
          applied,
          confirmed,
        })),
      },
      {
        title: 'Course',
        lines: linesOf(courses, (course) => optionLabel(options.coursename.options, course)),
      },
      { title: 'Employment', lines: answer(0, 'employment') },
      { title: 'Education', lines: answer(1, 'education') },
      { title: 'How they heard', lines: answer(2, 'howdidyouhear') },
      { title: 'Postcode district', lines: linesOf(districts, districtLabel) },
    ],
    ...(languages.length > 0 && {
      callbacks: {
        title: 'Language',
        lines: linesOf(languages, (typed) => languageLabel(typed, site)),
      },
    }),
  };
}
