/** The report, on screen and as a spreadsheet. */
import type { ReactElement } from 'react';
import { addDays, dayOf, today, type Day } from '@/lib/model/dates';
import { csvLine } from '@/server/support/csv';
import { Button, Field, Heading, Notice, PrintHint } from '../shell/parts';
import {
  download,
  get,
  OfficeError,
  page,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { Chart, OutcomesTable, Totals } from './Charts';
import { OUTCOME_COLUMNS, type Breakdown, type Count, type Report } from './figures';
import { SMALLEST_SHOWN, toShare } from './masking';
import { periodIn, usualPeriods, type Period } from './periods';
import { tally } from './tally';

function hrefFor({ from, to }: Period, isShared: boolean, path = ''): string {
  return `/office/report${path}?${new URLSearchParams({ from, to, ...(isShared && { share: 'yes' }) })}`;
}

interface Props {
  period: Period;
  usual: (Period & { label: string })[];
  /** Forms from before this have been deleted. */
  keptFrom: Day;
  isShared: boolean;
  report?: Report;
  error?: string;
}

function Dates({ period, usual, isShared, error }: Props): ReactElement {
  return (
    <details className="dates screen-only" open={Boolean(error)}>
      <summary>Change the dates</summary>
      <form action="/office/report" className="flow">
        <p className="row">
          {usual.map((each) => (
            <Button key={each.label} href={hrefFor(each, isShared)}>
              {each.label}
            </Button>
          ))}
        </p>
        {error && <Notice tone="bad">{error}</Notice>}
        <div className="field-row">
          <Field name="from" label="From" type="date" value={period.from} />
          <Field name="to" label="To" type="date" value={period.to} />
          <Button>Show</Button>
        </div>
        {isShared && <input type="hidden" name="share" value="yes" />}
      </form>
    </details>
  );
}

function ReportPage(props: Props): ReactElement {
  const { period, keptFrom, isShared, report } = props;
  if (!report) {
    return (
      <>
        <Heading>Report</Heading>
        <Dates {...props} />
      </>
    );
  }
  const actions = (
    <>
      <Button look={isShared ? 'quiet' : 'main'} href={hrefFor(period, !isShared)}>
        {isShared ? 'Show exact counts' : 'Make it safe to share'}
      </Button>
      <Button look={isShared ? 'main' : 'quiet'} href={hrefFor(period, isShared, '/download')}>
        Download for Excel
      </Button>
    </>
  );
  return (
    <>
      <Heading lead={`${dayOf(period.from).text} to ${dayOf(period.to).text}`} actions={actions}>
        Applications report
      </Heading>
      <Dates {...props} />
      {period.from < keptFrom.iso && (
        <Notice tone="warning">
          Forms from before {keptFrom.text} have been deleted, so they are not counted.
        </Notice>
      )}
      <Totals {...report} />
      <p className="quiet">
        Applied counts the applications that came in these dates, leaving out spam, duplicates and
        anything erased. Confirmed counts those of them that now have a confirmed place.{' '}
        <strong>
          {isShared
            ? `A star (*) hides each count under ${SMALLEST_SHOWN}, and any other that would give one away, such as how many were not confirmed.`
            : 'For the office only: a small count could point to a person.'}
        </strong>
      </p>
      {report.outcomes && <OutcomesTable {...report.outcomes} />}
      {report.total.applied === 0 ? (
        <Notice>Nobody applied in these dates.</Notice>
      ) : (
        <div className="charts">
          {report.breakdowns.map((breakdown) => (
            <Chart key={breakdown.title} {...breakdown} />
          ))}
        </div>
      )}
      {report.callbacks && (
        <div className="charts">
          <Chart
            {...report.callbacks}
            heading="Call-back requests, by language"
            columns={['Asked', 'Then applied']}
          />
        </div>
      )}
      {report.help && (
        <div className="charts">
          <Chart
            {...report.help}
            heading="Data, devices and volunteering"
            columns={['Asked', 'Given or began']}
          />
        </div>
      )}
      <PrintHint />
    </>
  );
}

async function reportFor(
  { store, manifest, query }: OfficeRequest,
  period: Period,
): Promise<Report> {
  const report = await tally(store, manifest, period);
  return query.has('share') ? toShare(report) : report;
}

function asCsv({ total, breakdowns, callbacks, help, outcomes }: Report): string {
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
    ...(help ? [['', '', '', ''], ['help by', 'group', 'asked', 'given'], ...rowsOf(help)] : []),
    ...(outcomes
      ? [
          ['', '', '', ''],
          ['classes that started', ...OUTCOME_COLUMNS],
          ...[outcomes.total, ...outcomes.lines].map((line) => [
            line.label,
            ...OUTCOME_COLUMNS.map((name) => cell(line[name])),
          ]),
        ]
      : []),
  ];
  return `\uFEFF${rows.map(csvLine).join('')}`;
}

async function reportPage(request: OfficeRequest): Promise<OfficeResponse> {
  const { error, ...period } = periodIn(request.query);
  const days = request.settings.retentionDays ?? request.manifest.retentionDays;
  const content = (
    <ReportPage
      period={period}
      error={error}
      usual={usualPeriods(today())}
      keptFrom={addDays(today(), -days)}
      isShared={request.query.has('share')}
      report={error ? undefined : await reportFor(request, period)}
    />
  );
  return page('Report', content, error ? 422 : 200);
}

async function downloadReport(request: OfficeRequest): Promise<OfficeResponse> {
  const { error, ...period } = periodIn(request.query);
  if (error) throw new OfficeError(422, 'Check the dates', error);
  const use = request.query.has('share') ? 'to-share' : 'office-only';
  const name = `report-${period.from}-to-${period.to}-${use}.csv`;
  return download(name, asCsv(await reportFor(request, period)));
}

export const reportPageRoutes: OfficeRoute[] = [
  get('/office/report', reportPage),
  get('/office/report/download', downloadReport),
];
