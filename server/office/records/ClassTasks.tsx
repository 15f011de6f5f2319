/** The lines about classes, on To do and on a class's own page. */
import type { ReactElement, ReactNode } from 'react';
import { dayOf } from '@/lib/model/dates';
import type { ClassDetails } from '@/lib/model/manifest';
import type { ClassTask, ClassTaskName } from '@/server/enrolment/class-tasks';
import { waitingList } from '@/server/enrolment/places';
import type { Store } from '@/server/store/store';
import { people, plural } from '@/server/support/reporting';
import { classHref, editClassHref, recordHref } from '../shell/hrefs';
import { Button, PostForm } from '../shell/parts';
import { Name } from './person';

const SAYS: Record<ClassTaskName, (count: number, item: ClassDetails) => string> = {
  cancelled: (count) => `It is not going ahead. ${people(count)} not told.`,
  change: (count) => `It has changed, or someone was moved to it. ${people(count)} not told.`,
  move: (count) => `It is not going ahead, and still has ${people(count)}.`,
  offer: (count) =>
    count === 1
      ? 'A place is free, and someone is waiting.'
      : `${count} places are free, and people are waiting.`,
  reminder: (count) => `It starts soon. ${people(count)} not reminded.`,
  'mark full': () => 'It is full, but the website does not say so.',
  'mark open': (count) =>
    `It has ${plural(count, 'place')} free, but the website says that it is full.`,
  outcomes: (count, { ends }) =>
    ends
      ? `It has ended. ${people(count)} with no outcome.`
      : `It has no last day, so it is taken to have ended. ${people(count)} with no outcome. If it is still running, change its dates.`,
};

function Action({ store, task: { name, item } }: { store: Store; task: ClassTask }): ReactElement {
  const which = (
    <span className="visually-hidden">
      : {item.course}, {item.label}
    </span>
  );
  const link = (href: string, words: ReactNode): ReactElement => (
    <Button href={href}>
      <span>
        {words}
        {which}
      </span>
    </Button>
  );
  switch (name) {
    case 'cancelled':
    case 'change':
      return link(`${classHref(item.name, 'message')}?about=${name}`, 'Tell them');
    case 'reminder':
      return link(`${classHref(item.name, 'message')}?about=${name}`, 'Remind them');
    case 'move':
      return link(`${classHref(item.name)}#people`, 'Move or refund each person');
    case 'outcomes':
      return link(classHref(item.name, 'outcomes'), 'Record how each person did');
    case 'offer': {
      const first = waitingList(store, item.name)[0]!;
      return link(
        recordHref(first, 'offer'),
        <>
          Offer it to <Name record={first} />
        </>,
      );
    }
    case 'mark full':
    case 'mark open':
      return (
        <PostForm action={editClassHref(item.name, name === 'mark full' ? 'full' : 'open')}>
          <Button>
            {name === 'mark full' ? 'Mark it full' : 'Open it again'}
            {which}
          </Button>
        </PostForm>
      );
  }
}

interface Props {
  store: Store;
  tasks: ClassTask[];
  /** On a class's own page, the lines need not name it. */
  isOneClass?: boolean;
}

export function ClassTasks({ store, tasks, isOneClass }: Props): ReactElement {
  return (
    <ul className="plain-list form-list screen-only">
      {tasks.map((task) => (
        <li key={`${task.item.name} ${task.name}`}>
          <div>
            {!isOneClass && (
              <a href={classHref(task.item.name)} className="form-name">
                {task.item.course}, {dayOf(task.item.starts).text}
              </a>
            )}
            <p>{SAYS[task.name](task.count, task.item)}</p>
          </div>
          <div className="row contact">
            <Action store={store} task={task} />
          </div>
        </li>
      ))}
    </ul>
  );
}
