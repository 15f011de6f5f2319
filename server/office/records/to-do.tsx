/** To do, which the office opens on. */
import type { ReactElement, ReactNode } from 'react';
import { classTasks } from '@/server/enrolment/class-tasks';
import { takesDeposit } from '@/server/enrolment/money';
import { buttonFor } from '@/server/enrolment/next-steps';
import { isInClassThatIsOff } from '@/server/enrolment/places';
import { stagesWhere, type Stage } from '@/server/enrolment/stages';
import { notReached, toDo, type Task } from '@/server/enrolment/to-do';
import { PAGE_SIZE } from '@/server/store/lists';
import type { Submission } from '@/server/store/submissions';
import { ALL_FORMS_HREF, recordHref, WEBSITE_HREF } from '../shell/hrefs';
import { BeforeLaunch, Button, Heading, PostForm } from '../shell/parts';
import {
  get,
  isSettingUp,
  notFound,
  page,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { ClassTasks } from './ClassTasks';
import { pageNumber } from './filter';
import { junkHref } from './junk';
import { ContactButtons, Name } from './person';
import { Pager, RecordList } from './RecordList';
import { SearchBox } from './SearchBox';
import { TextButton } from './send-text';

/** The lists, in the order that they are shown. */
const TASKS: Record<Task, { title: string; short: string }> = {
  contact: { title: 'Applicants to contact', short: 'to contact' },
  requests: { title: 'Learners who have told you something', short: 'from learners' },
  text: { title: 'Messages to send by text', short: 'to text' },
  confirm: { title: 'Places to confirm', short: 'to confirm' },
  reply: { title: 'Enquiries and call-back requests', short: 'to answer' },
  ask: {
    title: 'Contacted, with the next step to take',
    short: 'to follow up',
  },
  offered: { title: 'No answer to an offered place', short: 'offered' },
  chase: { title: 'No deposit after a week', short: 'to chase' },
  refund: { title: 'Paid, and then left', short: 'to refund or keep' },
};

/** These lists come before the classes. */
function isUrgent({ task }: { task: Task }): boolean {
  return task === 'contact' || task === 'requests';
}

function isFirstContact(task: Task): boolean {
  return task === 'contact' || task === 'reply';
}

/** It is offered beside a list only when that has more than a day's work in it. */
function JunkLink({ task, total }: { task: Task; total: number }): ReactNode {
  if (!isFirstContact(task) || total <= PAGE_SIZE) return null;
  const query = new URLSearchParams({ show: task === 'contact' ? 'application' : 'others' });
  return <Button href={junkHref(query)}>Clear out junk</Button>;
}

function actionFor(task: Task, record: Submission): ReactNode {
  if (isFirstContact(task) || task === 'requests' || task === 'chase' || task === 'offered')
    return <ContactButtons record={record} />;
  if (task === 'text') return <TextButton record={record} list="/office/" />;
  if (task !== 'refund' && isInClassThatIsOff(record)) return <ContactButtons record={record} />;
  const step = task === 'ask' && takesDeposit(record) ? 'deposit' : 'place';
  return (
    <div className="row contact">
      <Button href={recordHref(record, task === 'refund' ? task : step)}>
        {task === 'refund' ? 'Refund it, or keep it' : buttonFor(step, record)}
        <span className="visually-hidden">
          : <Name record={record} />
        </span>
      </Button>
    </div>
  );
}

function readTask(
  request: OfficeRequest,
  task: Task,
  page = 1,
): { total: number; list: ReactElement } {
  const { records, total } = toDo(request.store, task, page);
  const stages: Stage[] = isFirstContact(task)
    ? ['new']
    : stagesWhere((rules) => rules.task === task);
  // Where a list holds several stages, each row must say which it is.
  const implied = stages.length === 1 ? stages : [];
  const action = (record: Submission): ReactNode => actionFor(task, record);
  return {
    total,
    list: <RecordList request={request} records={records} action={action} implied={implied} />,
  };
}

function toDoPage(request: OfficeRequest): OfficeResponse {
  const { lists, payments } = request.store;
  const tasks = (Object.keys(TASKS) as Task[])
    .map((task) => ({ task, ...TASKS[task], ...readTask(request, task) }))
    .filter(({ total }) => total > 0);
  const forClasses = classTasks(request.store);
  const unreached = notReached(request.store);
  const toCheck = payments.countOpen();
  const spam = lists.countUnreadSpam();
  const toPublish = request.countWaitingForOffice();
  const counts = [
    ['#classes', forClasses.length, 'for classes'] as const,
    ...tasks.map(({ task, total, short }) => [`#${task}`, total, short] as const),
    ['#unreached', unreached.length, 'not reached'] as const,
    ['/office/payments', toCheck, toCheck === 1 ? 'payment' : 'payments'] as const,
    [`${WEBSITE_HREF}waiting`, toPublish, 'to check and publish'] as const,
    [`${ALL_FORMS_HREF}?show=spam&stage=new`, spam, 'possible spam'] as const,
  ].filter(([, count]) => count > 0);
  const section = ({ task, title, total, list }: (typeof tasks)[number]): ReactElement => (
    <section key={task} id={task} className="task">
      <h2>{title}</h2>
      <JunkLink task={task} total={total} />
      {list}
      {total > PAGE_SIZE && (
        <Button href={`/office/to-do/${task}?page=2`}>
          See the other {(total - PAGE_SIZE).toLocaleString('en-GB')}
        </Button>
      )}
    </section>
  );

  return page(
    'To do',
    <>
      <div className="list-top">
        <Heading actions={<Button href="/office/new">Take an application</Button>}>To do</Heading>
        <PostForm action={ALL_FORMS_HREF} role="search">
          <SearchBox />
        </PostForm>
      </div>
      {isSettingUp(request) && <BeforeLaunch />}
      {counts.length > 0 && (
        <ul className="plain-list counts">
          {counts.map(([href, count, words]) => (
            <li key={href}>
              <a href={href}>
                <strong>{count.toLocaleString('en-GB')}</strong> {words}
              </a>
            </li>
          ))}
        </ul>
      )}
      {tasks.length + forClasses.length + unreached.length === 0 && (
        <p className="all-clear">
          <strong>Nobody is waiting to hear from you.</strong> New applications, enquiries and
          call-back requests will appear here.
        </p>
      )}
      {tasks.filter(isUrgent).map(section)}
      {forClasses.length > 0 && (
        <section id="classes" className="task">
          <h2>Classes</h2>
          <ClassTasks store={request.store} tasks={forClasses.slice(0, PAGE_SIZE)} />
          {forClasses.length > PAGE_SIZE && (
            <p>{forClasses.length - PAGE_SIZE} more will appear as these are dealt with.</p>
          )}
        </section>
      )}
      {tasks.filter((each) => !isUrgent(each)).map(section)}
      {unreached.length > 0 && (
        <section id="unreached" className="task">
          <h2>Our email did not reach them</h2>
          <RecordList
            request={request}
            records={unreached}
            action={(record) => <ContactButtons record={record} />}
          />
        </section>
      )}
    </>,
  );
}

function taskPage(request: OfficeRequest): OfficeResponse {
  const task = (Object.keys(TASKS) as Task[]).find((name) => name === request.params.task);
  if (!task) throw notFound();
  const number = pageNumber(request);
  const { total, list } = readTask(request, task, number);
  return page(
    TASKS[task].title,
    <>
      <Heading
        back={{ href: '/office/', label: 'To do' }}
        actions={<JunkLink task={task} total={total} />}
      >
        {TASKS[task].title}
      </Heading>
      {list}
      <Pager path={`/office/to-do/${task}`} query={request.query} page={number} total={total} />
    </>,
  );
}

export const toDoRoutes: OfficeRoute[] = [
  get('/office/', toDoPage),
  get('/office/to-do/:task', taskPage),
];
