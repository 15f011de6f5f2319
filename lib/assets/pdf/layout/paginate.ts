import { PAGE, type Placed, type Strip } from '../marks';
import { heightOf } from './strips';

/** Something taller than a page starts here only if a fair part of it will show. */
const LEAST_WORTH_STARTING = 160;

/** Runs of strips that belong on one page. A gap goes with whatever follows it. */
function groupsOf(strips: Strip[]): Strip[][] {
  const groups: Strip[][] = [[]];
  for (const strip of strips) {
    groups.at(-1)!.push(strip);
    if (!strip.keepWithNext && !strip.gap) groups.push([]);
  }
  return groups.filter((group) => group.length > 0);
}

/** Each page's marks, in the order to draw them. */
export function paginate(strips: Strip[]): Placed[][] {
  const pages: Placed[][] = [[]];
  let y = PAGE.firstTop;
  const place = (strip: Strip, repeat = false): void => {
    // A copy is in no tag, so a repeated header is read out only once.
    const marks = repeat ? strip.marks.map((mark) => ({ ...mark })) : strip.marks;
    pages.at(-1)!.push(...marks.map((mark) => ({ mark, top: y + mark.y })));
    y += strip.height;
  };

  for (const group of groupsOf(strips)) {
    const height = heightOf(group);
    const fitsAPage = height + heightOf(group[0]!.header ?? []) <= PAGE.foot - PAGE.top;
    let turn = y + (fitsAPage ? height : LEAST_WORTH_STARTING) > PAGE.foot;
    for (const strip of group) {
      turn ||= y + strip.height > PAGE.foot;
      if (turn && strip.gap) continue;
      if (turn) {
        pages.push([]);
        y = PAGE.top;
        strip.header?.forEach((line) => place(line, true));
        turn = false;
      }
      place(strip);
    }
  }
  return pages;
}
