import type { ReactElement } from 'react';
import { Until } from '@/components/dates/Dated';
import { NOT_SET } from '@/lib/model/courses';
import { asSentences, FEE_COLUMNS, type FeeGroup } from '@/lib/model/fees';
import table from '@/components/ui/DataTable.module.css';

export function FeesTables({ groups }: { groups: FeeGroup[] }): ReactElement[] {
  return groups.map(({ heading, rows }) => (
    <section key={heading} className="flow">
      <h2>{heading}</h2>
      <table className={table.table} aria-label={heading}>
        <thead>
          <tr>
            {FEE_COLUMNS.map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        {rows.map((row) => (
          <tbody key={row.href}>
            <tr>
              <th scope="row">
                <a href={row.href} translate="no">
                  {row.title}
                </a>
              </th>
              <td data-label="Length">{row.duration}</td>
              <td data-label="Fee">
                <div>
                  {row.fee} {row.feeNotes.length > 0 && <small>{asSentences(row.feeNotes)}</small>}
                </div>
              </td>
              <td data-label="Next start">
                <Until day={row.nextStart.iso} then={NOT_SET}>
                  {row.nextStart.text}
                </Until>
              </td>
            </tr>
          </tbody>
        ))}
      </table>
    </section>
  ));
}
