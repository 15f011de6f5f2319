import type { PhrasingContent, RootContent, TableRow } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Content, Course } from '@/lib/content/model';
import { feesTable, type FeeGroup, type FeeRow } from '@/lib/fees';
import { FEES_DOCUMENT } from '@/lib/routes/addresses';
import { checkCharacters } from './fonts';
import { treeFromHtml } from './from-html';
import type { Document } from './model';
import { link, text } from './nodes';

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

function checkCourse(course: Course): void {
  const file = `content/${course.menu.toLowerCase()}/${course.file_name}.md`;
  for (const words of [course.title, course.group, course.duration, course.next_start]) {
    checkCharacters(words ?? '', file);
  }
}

export function feesDocument({ site, courses, fixed, pictureFiles }: Content): Document {
  const { heading, summary, href, intro, body } = fixed[FEES_DOCUMENT];
  const [before, after] = [treeFromHtml(intro, pictureFiles), treeFromHtml(body, pictureFiles)];
  courses.forEach(checkCourse);
  for (const words of [heading, summary, toString([before, after], { includeImageAlt: false })]) {
    checkCharacters(words, `content/pages/${FEES_DOCUMENT}.md`);
  }
  const children = [...before.children, ...feesTable(courses).flatMap(section), ...after.children];
  return { title: heading, summary, href, site, tree: { type: 'root', children } };
}
