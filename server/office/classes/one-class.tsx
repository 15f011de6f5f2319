/** One class: its dates, what it needs, its people and their money. */
import type { ReactElement } from 'react';
import { dayOf, formatDay, today } from '@/lib/model/dates';
import type { ClassDetails, SiteManifest } from '@/lib/model/manifest';
import { timetableOf } from '@/lib/model/sessions';
import { classTasks } from '@/server/enrolment/class-tasks';
import { OUTCOMES } from '@/server/enrolment/describe';
import { isJoiningFormDue } from '@/server/enrolment/learner-steps';
import { feeOf, money, owedBy } from '@/server/enrolment/money';
import {
  canBeJoined,
  everyoneIn,
  isOff,
  lastDayOf,
  peopleIn,
  waitingList,
} from '@/server/enrolment/places';
import { newsFor } from '@/server/enrolment/told';
import { classFactsIn } from '@/server/mail/in-their-language';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { plural } from '@/server/support/reporting';
import { ClassTasks } from '../records/ClassTasks';
import { dialHref } from '../records/hrefs';
import { balanceInWords } from '../records/Money';
import { Name, RequestTags, StageTag } from '../records/person';
import { RecordList } from '../records/RecordList';
import { TextButton } from '../records/send-text';
import { classHref, editClassHref, recordHref } from '../shell/hrefs';
import { Button, Card, Facts, Heading, Notice, PrintHint, Table, Tag, Typed } from '../shell/parts';
import {
  get,
  notFound,
  page,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { Places } from './class-lists';

export const CLASS = '/office/classes/:name';

const WHY_UNLISTED = {
  'course closed': 'Its course is not open, so nobody can apply for this class.',
  removed:
    'This class, or its course, has been hidden or deleted. These are the last details that were published.',
};

export function classIn({ store, params }: OfficeRequest): ClassDetails {
  const item = store.catalogue.findClass(params.name ?? '');
  if (!item) throw notFound('The website has never had a class with this name.');
  return item;
}

export function backToClass({ name, course, starts }: ClassDetails): {
  href: string;
  label: string;
} {
  return { href: classHref(name), label: `${course}, ${dayOf(starts).text}` };
}

/** Those who have a place, by surname. */
export function learnersIn(store: Store, { name }: ClassDetails): Submission[] {
  const sortName = ({ answers }: Submission): string => `${answers.sname} ${answers.fname}`;
  return peopleIn(store, name, 'held').sort((a, b) =>
    sortName(a).localeCompare(sortName(b), 'en-GB'),
  );
}

function moneyInShort(record: Submission): string {
  const [fee, balance] = [feeOf(record), balanceInWords(record)];
  const paid = `${money(record.paidPence)} paid`;
  if (fee === undefined) return `${paid}, fee not set`;
  if (fee === 0 && record.paidPence === 0) return 'No fee';
  return `${paid} of ${money(fee)}${owedBy(record) > 0 ? `, ${balance} owed` : record.paidPence > fee ? `, ${balance}` : ''}`;
}

function People({
  title,
  records,
  site,
}: {
  title: string;
  records: Submission[];
  site?: SiteManifest;
}): ReactElement | null {
  if (records.length === 0) return null;
  return (
    <section className="task class-list">
      <h2>
        {title} ({records.length})
      </h2>
      <Table
        caption={title}
        columns={['Name', 'Phone', 'Email', 'Money', 'Stage']}
        rows={records.map((record) => [
          <a key="name" href={recordHref(record)}>
            <Name record={record} />
          </a>,
          record.answers.phone && (
            <a href={dialHref(record.answers.phone)}>{record.answers.phone}</a>
          ),
          record.answers.email && <Typed>{record.answers.email}</Typed>,
          moneyInShort(record),
          <span key="stage" className="tags">
            <StageTag record={record} />
            <RequestTags record={record} />
            {site && isJoiningFormDue(record, site) && <Tag tone="warning">No joining form</Tag>}
            {record.isIdSeen && <Tag tone="good">ID seen</Tag>}
            {record.outcome && <Tag tone="info">{OUTCOMES[record.outcome]}</Tag>}
            {['change', 'cancelled'].includes(newsFor(record, record.class) ?? '') && (
              <Tag tone="warning">Not told</Tag>
            )}
          </span>,
        ])}
      />
    </section>
  );
}

function Totals({ learners }: { learners: Submission[] }): ReactElement | null {
  if (learners.length === 0) return null;
  const total = (penceOf: (record: Submission) => number): string =>
    money(learners.reduce((sum, record) => sum + penceOf(record), 0));
  const unset = learners.filter((record) => feeOf(record) === undefined).length;
  return (
    <Card title="Money">
      <Facts
        facts={[
          ['Fees', total((record) => feeOf(record) ?? 0)],
          ['Paid', total(({ paidPence }) => paidPence)],
          ['Owed', total(owedBy)],
        ]}
      />
      <p className="quiet">
        These count the people who have a place.
        {unset > 0 && ` The fee is not set for ${unset} of them.`}
      </p>
    </Card>
  );
}

function Dates({ item, request }: { item: ClassDetails; request: OfficeRequest }): ReactElement {
  const { sessions, caution } = timetableOf(item);
  const { starts, ends, times, no_class_on, where } = classFactsIn(item, request.manifest);
  const facts = Object.entries({
    Starts: starts,
    Ends: ends,
    Times: times,
    'No class on': no_class_on,
    Where: where,
  });
  const canEdit = request.canEditWebsite && item.unlisted !== 'removed';
  const isComing = item.starts >= today();
  return (
    <Card title="Dates">
      <Facts facts={facts.filter(([, value]) => value)} />
      {caution && !isOff(item) && <Notice tone="warning">{caution}</Notice>}
      {sessions.length > 0 && (
        <details className="sessions">
          <summary>{plural(sessions.length, 'session')}</summary>
          <ol>
            {sessions.map(({ day, from, to }) => (
              <li key={day + from}>
                {formatDay(day, { weekday: 'short', day: 'numeric', month: 'short' })},{' '}
                {[from, to].filter(Boolean).join(' to ')}
              </li>
            ))}
          </ol>
        </details>
      )}
      {canEdit && (
        <div className="row screen-only">
          <Button href={editClassHref(item.name, 'dates')}>Change dates</Button>
          {isComing && !item.cancelled && (
            <Button href={editClassHref(item.name, item.full ? 'open' : 'full')}>
              {item.full ? 'Mark open' : 'Mark full'}
            </Button>
          )}
          {lastDayOf(item) >= today() && (
            <Button href={editClassHref(item.name, item.cancelled ? 'reinstate' : 'cancel')}>
              {item.cancelled ? 'Put it back on' : 'Cancel the class'}
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}

function oneClass(request: OfficeRequest): OfficeResponse {
  const { store } = request;
  const item = classIn(request);
  const { name } = item;
  const learners = learnersIn(store, item);
  const everyone = everyoneIn(store, name);
  const toText = everyone.filter(({ textDue }) => textDue);
  const tasks = classTasks(store).filter((task) => task.item.name === name);
  const actions = (
    <>
      {everyone.length > 0 && <Button href={classHref(name, 'message')}>Message the class</Button>}
      {learners.length > 0 && <Button href={classHref(name, 'register')}>Register</Button>}
      {learners.length > 0 && item.starts <= today() && (
        <Button href={classHref(name, 'outcomes')}>Outcomes</Button>
      )}
      {canBeJoined(item) && !isOff(item) && (
        <Button href={`/office/new?${new URLSearchParams({ class: name })}`}>Add a person</Button>
      )}
    </>
  );
  return page(
    `${item.course} class list`,
    <>
      <Heading
        back={{ href: '/office/classes', label: 'Classes' }}
        lead={item.label}
        actions={actions}
      >
        {item.course}
      </Heading>
      {item.unlisted && <Notice>{WHY_UNLISTED[item.unlisted]}</Notice>}
      <Places store={store} item={item} />
      {tasks.length > 0 && <ClassTasks store={store} tasks={tasks} isOneClass />}
      {toText.length > 0 && (
        <section className="task screen-only">
          <h2>To text ({toText.length})</h2>
          <RecordList
            request={request}
            records={toText}
            action={(record) => <TextButton record={record} list={classHref(name)} />}
          />
        </section>
      )}
      <div className="columns">
        <Dates item={item} request={request} />
        <Totals learners={learners} />
      </div>
      <div id="people" className="flow">
        {everyone.length === 0 && <p className="all-clear">Nobody is in this class.</p>}
        {isOff(item) && everyone.length > 0 && (
          <Notice tone="warning">
            Open each person. Move them to another class, or mark them as withdrawn and then refund
            what they paid.
          </Notice>
        )}
        <People title="Have a place" records={learners} site={request.manifest} />
        <People title="Offered a place" records={peopleIn(store, name, 'offered')} />
        <People title="Still applying" records={peopleIn(store, name, 'applying')} />
        <People title="Waiting list, first come first" records={waitingList(store, name)} />
      </div>
      <PrintHint />
    </>,
  );
}

export const oneClassRoutes: OfficeRoute[] = [get(CLASS, oneClass)];
