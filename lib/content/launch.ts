/** What the charity must still supply or confirm. */
import { LAUNCH_TOPICS, type Checklist } from '@/lib/model/content-files';
import { groupBy } from '@/lib/model/entries';
import type { Problem } from './problems';
import type { Context } from './resolve/body';
import type { ContentFile, Todo } from './resolve/content-file';

export type LaunchList = Checklist<Problem>;

const UNCONFIRMED_TOPIC = 'Unconfirmed text';
const BLOCKING = Object.values(LAUNCH_TOPICS);

function todosOf(file: ContentFile, today: string): (Problem & { topic: string })[] {
  const unconfirmed: Todo = [UNCONFIRMED_TOPIC, 'unconfirmed', file.fields.unconfirmed as string];
  return [unconfirmed, ...(file.kind.todos?.(file, today) ?? [])].flatMap(
    ([topic, field, message]) =>
      message ? { topic, field, file: file.shownPath, line: file.lineOf(field), message } : [],
  );
}

function urgency({ heading }: LaunchList): number {
  return BLOCKING.toReversed().indexOf(heading);
}

/** The lists that stop a launch come first. */
export function launchChecklists({ files, today }: Context): LaunchList[] {
  const todos = files.flatMap((file) => (file.hidden ? [] : todosOf(file, today)));
  return groupBy(todos, ({ topic }) => topic)
    .map(([heading, items]) => ({ heading, blocking: BLOCKING.includes(heading), items }))
    .sort((a, b) => urgency(b) - urgency(a));
}

export function isReadyToLaunch(context: Context): boolean {
  return !launchChecklists(context).some(({ blocking }) => blocking);
}
