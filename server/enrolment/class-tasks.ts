/** What each class needs from the office. It is worked out from the class and its people, and never stored. */
import { today } from '@/lib/model/dates';
import type { ClassDetails } from '@/lib/model/manifest';
import type { ClassTally } from '../store/lists';
import type { Store } from '../store/store';
import { isOff, lastDayOf } from './places';
import { STAGES, type StageRules } from './stages';
import { newsFor } from './told';

export type ClassTaskName =
  'cancelled' | 'change' | 'move' | 'offer' | 'reminder' | 'mark full' | 'mark open' | 'outcomes';

export interface ClassTask {
  name: ClassTaskName;
  item: ClassDetails;
  /** How many people it is about. For `mark open`, how many places are free. */
  count: number;
}

function tasksOf(
  item: ClassDetails,
  rows: ClassTally[],
  day: string,
): Partial<Record<ClassTaskName, number>> {
  const count = (test: (row: ClassTally) => boolean): number =>
    rows.reduce((sum, row) => sum + (test(row) ? row.count : 0), 0);
  const on = (list: StageRules['place']): number =>
    count(({ stage }) => STAGES[stage].place === list);
  // Anyone who is waiting for a text is on To do already.
  const toHear = (news: string): number =>
    count((row) => !row.hasTextDue && newsFor(row, item, day) === news);

  if (isOff(item)) {
    const isLeftInIt = ({ stage, outcome }: ClassTally): boolean =>
      STAGES[stage].place !== 'none' && !outcome;
    return {
      cancelled: count((row) => isLeftInIt(row) && !row.hasTextDue && !row.told?.isOff),
      move: count(isLeftInIt),
    };
  }
  if (lastDayOf(item) < day)
    return { outcomes: count(({ stage, outcome }) => STAGES[stage].place === 'held' && !outcome) };

  const { places, full, until, unlisted } = item;
  const [taken, waiting] = [on('held') + on('offered'), on('waiting')];
  // With no number of places, only the website says whether there is room.
  const free = places === undefined ? (full ? 0 : Infinity) : places - taken;
  const isOnForm = !unlisted && until >= day && places !== undefined;
  return {
    change: toHear('change'),
    offer: Math.min(free, waiting),
    reminder: toHear('reminder'),
    'mark full': isOnForm && !full && free <= 0 ? taken : 0,
    // Those who are waiting come before anyone new.
    'mark open': isOnForm && full && free > waiting ? free - waiting : 0,
  };
}

/** The earliest class is first. */
export function classTasks({ lists, catalogue }: Store, day = today()): ClassTask[] {
  const tallies = new Map<string, ClassTally[]>();
  for (const row of lists.classTallies()) {
    if (!tallies.has(row.name)) tallies.set(row.name, []);
    tallies.get(row.name)!.push(row);
  }
  return catalogue.classes().flatMap((item) =>
    Object.entries(tasksOf(item, tallies.get(item.name) ?? [], day))
      .filter(([, count]) => count > 0)
      .map(([name, count]) => ({ name: name as ClassTaskName, item, count })),
  );
}
