import { addDays, today } from '@/lib/model/dates';
import { csvLine } from '@/server/support/csv';
import { CannotGoOn, download, page, type OfficeRoute, type Visit } from '../shell/route';
import { toShare, type Breakdown, type Count, type Report } from './masking';
import { ReportPage } from './ReportPage';
import { tally, type Period } from './tally';

/** No form came before this, so a slip in the year cannot ask for thousands of months. */
const EARLIEST = '2020-01-01';

function usualPeriods(now: string): (Period & { label: string })[] {
  const [year, month] = now.split('-').map(Number) as [number, number];
  const first = (inYear: number, inMonth: number): string =>
    new Date(Date.UTC(inYear, inMonth - 1)).toISOString().slice(0, 10);
  const aprilYear = month < 4 ? year - 1 : year;
  return [
    { label: 'Last 12 months', from: first(year, month - 11), to: now },
    { label: 'Last month', from: first(year, month - 1), to: addDays(first(year, month), -1).iso },
    { label: 'Since April', from: first(aprilYear, 4), to: now },
    { label: 'Last April to March', from: first(aprilYear - 1, 4), to: `${aprilYear}-03-31` },
  ];
}

function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** With an error, it holds the dates as they were typed. */
function periodIn({ query }: Visit): Period & { error?: string } {
  const usual = usualPeriods(today())[0]!;
  const [from, to] = [query.get('from') || usual.from, query.get('to') || usual.to];
  if (!isDay(from) || !isDay(to)) return { from, to, error: 'Choose two real dates.' };
  if (from > to) return { from, to, error: 'The first date must come before the second.' };
  if (from > usual.to || to < EARLIEST) return { from, to, error: 'No form came in those dates.' };
  return { from: from < EARLIEST ? EARLIEST : from, to: to > usual.to ? usual.to : to };
}

async function reportFor({ store, manifest, query }: Visit, period: Period): Promise<Report> {
  const report = await tally(store, manifest, period);
  return query.has('share') ? toShare(report) : report;
}

function asCsv({ total, breakdowns, callbacks }: Report): string {
  const cell = (count: Count): string => String(count ?? 'hidden');
  const rowsOf = ({ title, lines }: Breakdown): string[][] =>
    lines.map(({ label, applied, confirmed }) => [title, label, cell(applied), cell(confirmed)]);
  const rows = [
    ['by', 'group', 'applied', 'confirmed'],
    ...[{ title: 'Total', lines: [{ label: 'All', ...total }] }, ...breakdowns].flatMap(rowsOf),
    // A table of its own, as these are not applications.
    ...(callbacks
      ? [
          ['', '', '', ''],
          ['call-back requests by', 'group', 'asked', 'applied'],
          ...rowsOf(callbacks),
        ]
      : []),
  ];
  return `\uFEFF${rows.map(csvLine).join('')}`;
}

export const reportRoutes: OfficeRoute[] = [
  {
    method: 'GET',
    path: '/office/report',
    who: 'office',
    async handle(visit) {
      const { error, ...period } = periodIn(visit);
      const days = visit.settings.retentionDays ?? visit.manifest.retentionDays;
      const content = (
        <ReportPage
          {...{ period, error }}
          usual={usualPeriods(today())}
          keptFrom={addDays(today(), -days)}
          isShared={visit.query.has('share')}
          report={error ? undefined : await reportFor(visit, period)}
        />
      );
      return page('Report', content, error ? 422 : 200);
    },
  },
  {
    method: 'GET',
    path: '/office/report/download',
    who: 'office',
    async handle(visit) {
      const { error, ...period } = periodIn(visit);
      if (error) throw new CannotGoOn(422, 'Check the dates', error);
      const use = visit.query.has('share') ? 'to-share' : 'office-only';
      const name = `report-${period.from}-to-${period.to}-${use}.csv`;
      return download(name, asCsv(await reportFor(visit, period)));
    },
  },
];
