import type { PhrasingContent, RootContent, TableRow } from 'mdast';
import type { Content } from '@/lib/model/content';
import { feesTable, type FeeGroup, type FeeRow } from '@/lib/model/fees';
import { FEES_DOCUMENT } from '@/lib/model/fixed-pages';
import { link, text } from './layout/pieces';
import type { PdfText } from './marks';

const COLUMNS = ['Course', 'Length', 'Fee', 'Next start'];
const SHARES = [0.385, 0.16, 0.225, 0.23];

function tableRow(cells: PhrasingContent[][]): TableRow {
  return { type: 'tableRow', children: cells.map((children) => ({ type: 'tableCell', children })) };
}

function courseRow({ title, href, duration, fee, feeNote, nextStart }: FeeRow): TableRow {
  const note: PhrasingContent[] = feeNote ? [text(' '), { type: 'break' }, text(feeNote)] : [];
  return tableRow([[link(href, title)], [text(duration)], [text(fee), ...note], [text(nextStart)]]);
}

function section({ heading, rows }: FeeGroup): RootContent[] {
  return [
    { type: 'heading', depth: 2, children: [text(heading)] },
    {
      type: 'table',
      data: { shares: SHARES, rowHeaders: true },
      children: [tableRow(COLUMNS.map((name) => [text(name)])), ...rows.map(courseRow)],
    },
  ];
}

export function feesDocument({ site, courses, fixed }: Content): PdfText {
  const { heading, summary, href, tree } = fixed[FEES_DOCUMENT];
  const children = [...tree!.intro, ...feesTable(courses).flatMap(section), ...tree!.body];
  return { title: heading, summary, href, site, tree: { type: 'root', children } };
}
