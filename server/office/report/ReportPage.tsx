import type { ReactElement } from 'react';
import { dayOf, type Day } from '@/lib/model/dates';
import { Button, Field, Heading, Notice, PrintHint } from '../shell/parts';
import { SMALLEST_SHOWN, type Breakdown, type Count, type Report } from './masking';

interface Period {
  from: string;
  to: string;
}

function hrefFor({ from, to }: Period, isShared: boolean, path = ''): string {
  return `/office/report${path}?${new URLSearchParams({ from, to, ...(isShared && { share: 'yes' }) })}`;
}

function Figure({ count }: { count: Count }): ReactElement {
  if (count !== null) return <>{count.toLocaleString('en-GB')}</>;
  return (
    <>
      <span aria-hidden>*</span>
      <span className="visually-hidden">hidden</span>
    </>
  );
}

/** A table that is also a bar chart. The bars are SVG, since browsers print no backgrounds. */
function Chart({
  title,
  lines,
  heading = `By ${title.toLowerCase()}`,
  columns = ['Applied', 'Confirmed'],
}: Breakdown & { heading?: string; columns?: string[] }): ReactElement {
  const longest = Math.max(1, ...lines.map(({ applied }) => applied ?? 0));
  const width = (count: Count): string => `${((100 * (count ?? 0)) / longest).toFixed(1)}%`;
  return (
    <section className="card chart">
      <h2>{heading}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{title}</span>
            </th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ label, applied, confirmed }) => (
            <tr key={label}>
              <th scope="row">
                {label}
                <svg aria-hidden>
                  <rect className="track" width="100%" height="100%" rx="2" />
                  <rect className="applied" width={width(applied)} height="100%" rx="2" />
                  <rect className="confirmed" width={width(confirmed)} height="100%" rx="2" />
                </svg>
              </th>
              <td>
                <Figure count={applied} />
              </td>
              <td>
                <Figure count={confirmed} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Totals({ total }: Report): ReactElement {
  return (
    <dl className="totals">
      {(['applied', 'confirmed'] as const).map((name) => (
        <div key={name} className="card">
          <dt>
            <svg aria-hidden>
              <rect className={name} width="100%" height="100%" rx="2" />
            </svg>
            {name === 'applied' ? 'Applied' : 'Confirmed'}
          </dt>
          <dd>
            <Figure count={total[name]} />
            {name === 'confirmed' && total.applied && total.confirmed ? (
              <small> {Math.round((100 * total.confirmed) / total.applied)}%</small>
            ) : null}
          </dd>
        </div>
      ))}
    </dl>
  );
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

export function ReportPage(props: Props): ReactElement {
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
        Applied counts the applications that came in these dates, leaving out spam and anything
        erased. Confirmed counts those of them that now have a confirmed place.{' '}
        <strong>
          {isShared
            ? `A star (*) hides each count under ${SMALLEST_SHOWN}, and any other that would give one away.`
            : 'For the office only: a small count could point to a person.'}
        </strong>
      </p>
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
      <PrintHint />
    </>
  );
}
