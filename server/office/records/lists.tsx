/** The to-do list that the office opens on, and the list of all forms. */
import type { ReactElement, ReactNode } from 'react';
import { asksDeposit } from '@/lib/model/applications';
import { STAGES, type Stage } from '@/server/enrolment/stages';
import { CHASE_AFTER, PAGE_SIZE, type Filter, type Task } from '@/server/store/lists';
import type { Submission } from '@/server/store/submissions';
import { plural } from '@/server/support/reporting';
import { Button, Field, Heading, PostForm, type Choice } from '../shell/parts';
import {
  notFound,
  page,
  redirect,
  type OfficeRoute,
  type Outcome,
  type Visit,
} from '../shell/route';
import { get, post } from './acting';
import { filterQuery, NOBODY, pageNumber, readFilter } from './filter';
import { ContactButtons, FormList, Name, Pager, recordHref } from './person';

const ALL = '/office/forms';

/** In the order that they are shown. */
const TASKS: Record<Task, { title: string; short: string; stage?: Stage }> = {
  contact: { title: 'People to contact', short: 'to contact', stage: 'new' },
  confirm: { title: 'Places to confirm', short: 'to confirm' },
  ask: {
    title: 'Contacted, with the next step to take',
    short: 'to follow up',
    stage: 'contacted',
  },
  chase: { title: 'No deposit after a week', short: 'to chase', stage: 'asked' },
};

export function SearchBox({ value }: { value?: string }): ReactElement {
  return (
    <div className="search-box">
      <Field
        name="search"
        type="search"
        label="Name, phone, email or reference"
        value={value}
        dir="auto"
      />
      <Button>Search</Button>
    </div>
  );
}

function TakeApplication(): ReactElement {
  return <Button href="/office/new">Take an application</Button>;
}

function actionFor(task: Task, form: Submission, { manifest }: Visit): ReactNode {
  if (task === 'contact' || task === 'chase') return <ContactButtons form={form} />;
  const asks = task === 'ask' && asksDeposit(manifest.forms, form.answers.coursename);
  return (
    <div className="row contact">
      <Button href={recordHref(form, asks ? 'deposit' : 'place')}>
        {asks ? 'Ask for the deposit' : 'Confirm the place'}
        <span className="visually-hidden">
          : <Name form={form} />
        </span>
      </Button>
    </div>
  );
}

function readTask(visit: Visit, task: Task, page = 1): { total: number; list: ReactElement } {
  const until = task === 'chase' ? Date.now() - CHASE_AFTER : undefined;
  const { forms, total } = visit.store.lists.toDo(task, { page, until });
  const action = (form: Submission): ReactNode => actionFor(task, form, visit);
  return { total, list: <FormList {...{ visit, forms, action }} unsaid={TASKS[task].stage} /> };
}

function toDo(visit: Visit): Outcome {
  const { lists, payments } = visit.store;
  const tasks = (Object.keys(TASKS) as Task[])
    .map((task) => ({ task, ...TASKS[task], ...readTask(visit, task) }))
    .filter(({ total }) => total > 0);
  const unreached = lists.unreached();
  const [toCheck, spam] = [payments.countOpen(), lists.countUnreadSpam()];
  const counts = [
    ...tasks.map(({ task, total, short }) => [`#${task}`, total, short] as const),
    ['#unreached', unreached.length, 'not reached'] as const,
    ['/office/payments', toCheck, toCheck === 1 ? 'payment' : 'payments'] as const,
    [`${ALL}?show=spam&stage=new`, spam, 'possible spam'] as const,
  ].filter(([, count]) => count > 0);
  return page(
    'To do',
    <>
      <div className="list-top">
        <Heading actions={<TakeApplication />}>To do</Heading>
        <PostForm action={ALL} role="search">
          <SearchBox />
        </PostForm>
      </div>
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
      {tasks[0]?.task !== 'contact' && (
        <p className="all-clear">
          <strong>Nobody is waiting to hear from you.</strong> New applications, enquiries and
          call-back requests will appear here.
        </p>
      )}
      {tasks.map(({ task, title, total, list }) => (
        <section key={task} id={task} className="task">
          <h2>{title}</h2>
          {list}
          {total > PAGE_SIZE && (
            <Button href={`/office/to-do/${task}?page=2`}>
              See the other {(total - PAGE_SIZE).toLocaleString('en-GB')}
            </Button>
          )}
        </section>
      ))}
      {unreached.length > 0 && (
        <section id="unreached" className="task">
          <h2>Our email did not reach them</h2>
          <FormList
            visit={visit}
            forms={unreached}
            action={(form) => <ContactButtons form={form} />}
          />
        </section>
      )}
    </>,
  );
}

function oneTask(visit: Visit): Outcome {
  const task = (Object.keys(TASKS) as Task[]).find((name) => name === visit.params.task);
  if (!task) throw notFound();
  const number = pageNumber(visit);
  const { total, list } = readTask(visit, task, number);
  return page(
    TASKS[task].title,
    <>
      <Heading back={{ href: '/office/', label: 'To do' }}>{TASKS[task].title}</Heading>
      {list}
      <Pager path={`/office/to-do/${task}`} query={visit.query} page={number} total={total} />
    </>,
  );
}

/** A choice that has left the website is still offered while it is the one chosen. */
export function choices(none: string, options: Choice[], chosen?: string | null): Choice[] {
  const isGone = chosen && !options.some(({ value }) => value === chosen);
  return [
    { value: '', label: none },
    ...(isGone ? [{ value: chosen, label: chosen }] : []),
    ...options,
  ];
}

function Filters({ visit, filter }: { visit: Visit; filter: Filter }): ReactElement {
  const { manifest, store } = visit;
  const { text, ...others } = filter;
  const labelled = (labels: Record<string, string>): Choice[] =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  const kinds = {
    application: 'Applications',
    enquiry: 'Enquiries',
    callback: 'Call-back requests',
    spam: 'Possible spam',
  };
  const classes = (manifest.classes ?? []).map(({ name, course, label }) => ({
    value: name,
    label: `${course}, ${label}`,
  }));
  const owners = store.lists.owners().map((name) => ({ value: name, label: name }));
  const selects: [string, string, string | undefined, Choice[]][] = [
    ['show', 'Kind', filter.spam ? 'spam' : filter.form, labelled(kinds)],
    ['stage', 'Stage', filter.stage, labelled(STAGES)],
    ['course', 'Course', filter.course, manifest.forms.options.coursename.options],
    ['class', 'Class', filter.class, classes],
    [
      'owner',
      'Taken on by',
      filter.owner === null ? NOBODY : filter.owner,
      [{ value: NOBODY, label: 'Nobody' }, ...owners],
    ],
  ];
  return (
    <PostForm action={ALL} role="search" className="card filters screen-only">
      <SearchBox value={text} />
      <details open={Object.values(others).some((value) => value !== undefined)}>
        <summary>Filter by stage, course, class or staff</summary>
        <div className="field-row">
          {selects.map(([name, label, value, options]) => (
            <Field
              key={name}
              {...{ name, label, value }}
              options={choices('Any', options, value)}
            />
          ))}
          <Button>Filter</Button>
        </div>
      </details>
    </PostForm>
  );
}

async function allForms(visit: Visit): Promise<Outcome> {
  const [filter, number] = [readFilter(visit), pageNumber(visit)];
  const { forms, total } = await visit.store.lists.pageInBackground(filter, number);
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  const title = filter.spam ? 'Possible spam' : 'All forms';
  const aboutSpam =
    'These look as if a robot sent them. If one is from a person, open it and say so.';
  return page(
    title,
    <>
      <Heading lead={filter.spam && aboutSpam} actions={<TakeApplication />}>
        {title}
      </Heading>
      <Filters visit={visit} filter={filter} />
      <p className="row found">
        <strong>
          {total === 0 ? 'No forms found.' : `${plural(total, 'form')}, newest first.`}
        </strong>
        {total === 0 && filter.text && 'Try one name, or the last digits of their number.'}
        {isFiltered && <a href={ALL}>Show all</a>}
      </p>
      {forms.length > 0 && <FormList visit={visit} forms={forms} />}
      <Pager path={ALL} query={visit.query} page={number} total={total} />
      <p className="row screen-only">
        {total > 0 && (
          <Button href={`${ALL}/download?${visit.query}`}>Download this list for Excel</Button>
        )}
        <Button href="/office/people">Copy or erase a person’s details</Button>
      </p>
    </>,
  );
}

export const listRoutes: OfficeRoute[] = [
  get('/office/', toDo),
  get('/office/to-do/:task', oneTask),
  get(ALL, allForms),
  post(ALL, (visit) => redirect(`${ALL}?${filterQuery(visit)}`)),
];
