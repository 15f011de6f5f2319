/** The classes, and the list of people in each. */
import type { ReactElement } from 'react';
import { dayOf, today } from '@/lib/model/dates';
import type { ClassDetails } from '@/lib/model/manifest';
import { countPlaces, officeClasses, peopleIn, placesInWords } from '@/server/enrolment/places';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { dialHref } from '../records/hrefs';
import { Name, StageTag } from '../records/person';
import { classHref, newHref, recordHref, shortcutHref } from '../shell/hrefs';
import { Heading, Notice, PrintHint, Rows, Table, Tag, Typed } from '../shell/parts';
import {
  get,
  notFound,
  page,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';

const WHY_UNLISTED = {
  'course closed': 'Its course is not open, so nobody can apply for this class.',
  removed:
    'This class, or its course, has been hidden or deleted. These are the last details that were published.',
};

function Places({ store, item }: { store: Store; item: ClassDetails }): ReactElement {
  const { name, places, full, starts, unlisted } = item;
  const { held: taken, applying, waiting } = countPlaces(store, name);
  const isFilled = places !== undefined && taken >= places;
  return (
    <div className="places">
      {places && <progress value={taken} max={places} aria-hidden="true" />}
      <p className="tags">
        <strong>{placesInWords(taken, item)}</strong>
        {applying > 0 && <Tag tone="info">{applying} applying</Tag>}
        {waiting > 0 && <Tag>{waiting} waiting</Tag>}
        {unlisted && <Tag tone="warning">Not on the website</Tag>}
        {full && <Tag>Marked full</Tag>}
        {isFilled && taken > places && <Tag tone="bad">{taken - places} too many</Tag>}
        {isFilled && !full && !unlisted && starts >= today() && (
          <>
            {' '}
            <Tag tone="warning">Full, but the website does not say so</Tag>
            <a href={shortcutHref('full')} className="screen-only">
              Mark it full
            </a>
          </>
        )}
      </p>
    </div>
  );
}

function allClasses({ store }: OfficeRequest): OfficeResponse {
  const classes = officeClasses(store);
  const groups = {
    'Starting soon': classes.filter(({ starts }) => starts >= today()),
    'Already started': classes.filter(({ starts }) => starts < today()).reverse(),
  };
  return page(
    'Classes',
    <>
      <Heading lead="A place is taken once it is paid for, waived or confirmed.">Classes</Heading>
      {classes.length === 0 && (
        <p className="all-clear">
          <strong>There are no classes yet.</strong> They appear here once you{' '}
          <a href={newHref('class')}>add a class</a> to the website. Applications work without them.
        </p>
      )}
      {Object.entries(groups).map(([title, items]) => (
        <Rows key={title} title={title}>
          {items.map((item) => (
            <li key={item.name}>
              <div>
                <a href={classHref(item.name)} className="form-name">
                  {item.course}
                  <span className="visually-hidden">, {item.label}</span>
                </a>
                <p>{item.label}</p>
              </div>
              <Places store={store} item={item} />
            </li>
          ))}
        </Rows>
      ))}
    </>,
  );
}

function People({ title, records }: { title: string; records: Submission[] }): ReactElement | null {
  if (records.length === 0) return null;
  return (
    <section className="task class-list">
      <h2>
        {title} ({records.length})
      </h2>
      <Table
        caption={title}
        columns={['Name', 'Phone', 'Email', 'Stage']}
        rows={records.map((record) => [
          <a key="name" href={recordHref(record)}>
            <Name record={record} />
          </a>,
          record.answers.phone && (
            <a href={dialHref(record.answers.phone)}>{record.answers.phone}</a>
          ),
          record.answers.email && <Typed>{record.answers.email}</Typed>,
          <StageTag key="stage" record={record} />,
        ])}
      />
    </section>
  );
}

function oneClass({ store, params }: OfficeRequest): OfficeResponse {
  const item = store.catalogue.findClass(params.name ?? '');
  if (!item) throw notFound('The website has never had a class with this name.');
  const sortName = ({ answers }: Submission): string => `${answers.sname} ${answers.fname}`;
  const holding = peopleIn(store, item.name, 'held').sort((a, b) =>
    sortName(a).localeCompare(sortName(b), 'en-GB'),
  );
  const applying = peopleIn(store, item.name, 'applying');
  const waiting = peopleIn(store, item.name, 'waiting');
  const isEmpty = holding.length + applying.length + waiting.length === 0;
  const details = [item.label, item.ends && `Ends ${dayOf(item.ends).text}`, item.where];
  return page(
    `${item.course} class list`,
    <>
      <Heading
        back={{ href: '/office/classes', label: 'Classes' }}
        lead={details.filter(Boolean).join(' · ')}
      >
        {item.course}
      </Heading>
      {item.unlisted && <Notice>{WHY_UNLISTED[item.unlisted]}</Notice>}
      <Places store={store} item={item} />
      {isEmpty && <p className="all-clear">Nobody has applied for this class yet.</p>}
      <People title="Have a place" records={holding} />
      <People title="Still applying" records={applying} />
      <People title="Waiting list, first come first" records={waiting} />
      <PrintHint />
    </>,
  );
}

export const classListRoutes: OfficeRoute[] = [
  get('/office/classes', allClasses),
  get('/office/classes/:name', oneClass),
];
