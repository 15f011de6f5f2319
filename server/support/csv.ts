import { stringify } from 'csv-stringify/sync';

/** One row for Excel. A cell that looks like a formula stays text. */
export function csvLine(cells: string[]): string {
  return stringify([cells], { escape_formulas: true, quoted: true, record_delimiter: 'windows' });
}
