/** The report's figures, as tables that are also bar charts. */
import type { ReactElement } from 'react';
import { TableHead } from '../shell/parts';
import { OUTCOME_COLUMNS, type Breakdown, type Count, type Report } from './figures';

function Figure({ count }: { count: Count }): ReactElement {
  if (count !== null) return <>{count.toLocaleString('en-GB')}</>;
  return (
    <>
      <span aria-hidden>*</span>
      <span className="visually-hidden">hidden</span>
    </>
  );
}

/** The bars are SVG, since browsers print no backgrounds. */
export function Chart({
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
        <TableHead
          columns={[
            <span key="title" className="visually-hidden">
              {title}
            </span>,
            ...columns,
          ]}
        />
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

export function Totals({ total }: Report): ReactElement {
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

export function OutcomesTable({ total, lines }: NonNullable<Report['outcomes']>): ReactElement {
  return (
    <section className="card chart">
      <h2>Classes that started in these dates</h2>
      <table>
        <TableHead columns={['Class', 'Started', 'Completed', 'Passed']} />
        <tbody>
          {[...lines, total].map((line, at) => (
            <tr key={at}>
              <th scope="row">{line === total ? <strong>{line.label}</strong> : line.label}</th>
              {OUTCOME_COLUMNS.map((column) => (
                <td key={column}>
                  <Figure count={line[column]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="quiet">
        Completed includes those who passed. Anyone with no outcome yet is not counted.
      </p>
    </section>
  );
}
