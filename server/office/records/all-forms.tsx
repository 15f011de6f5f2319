/** All forms: every record, with a search and filters. */
import type { ReactElement } from 'react';
import { TOPICS } from '@/lib/forms/definitions';
import { officeClasses } from '@/server/enrolment/places';
import { STAGES } from '@/server/enrolment/stages';
import type { Filter } from '@/server/store/lists';
import { plural } from '@/server/support/reporting';
import { ALL_FORMS_HREF } from '../shell/hrefs';
import { Button, Field, Heading, PostForm, type Choice } from '../shell/parts';
import {
  get,
  page,
  post,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { choices } from './choices';
import { filterQuery, NOBODY, pageNumber, readFilter } from './filter';
import { junkHref } from './junk';
import { Pager, RecordList } from './RecordList';
import { SearchBox } from './SearchBox';

function Filters({ request, filter }: { request: OfficeRequest; filter: Filter }): ReactElement {
  const { manifest, store } = request;
  const { text, ...others } = filter;
  const labelled = (labels: Record<string, string>): Choice[] =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  const kinds = {
    application: 'Applications',
    enquiry: 'Enquiries',
    callback: 'Call-back requests',
    others: 'Enquiries and call-back requests',
    spam: 'Possible spam',
  };
  const classes = officeClasses(store).map(({ name, course, label }) => ({
    value: name,
    label: `${course}, ${label}`,
  }));
  const stages = Object.entries(STAGES).map(([value, { label }]) => ({ value, label }));
  const gone = store.catalogue.courses().filter(({ unlisted }) => unlisted);
  const courses = [
    ...manifest.forms.options.coursename.options,
    ...gone.map(({ name }) => ({ value: name, label: name })),
  ];
  const owners = store.lists.owners().map((name) => ({ value: name, label: name }));
  const selects: [string, string, string | undefined, Choice[]][] = [
    ['show', 'Kind', filter.spam ? 'spam' : filter.form, labelled(kinds)],
    ['stage', 'Stage', filter.stage, stages],
    ['course', 'Course', filter.course, courses],
    ['class', 'Class', filter.class, classes],
    ['topic', 'About', filter.topic, labelled(TOPICS)],
    [
      'owner',
      'Taken on by',
      filter.owner === null ? NOBODY : filter.owner,
      [{ value: NOBODY, label: 'Nobody' }, ...owners],
    ],
  ];
  return (
    <PostForm action={ALL_FORMS_HREF} role="search" className="card filters screen-only">
      <SearchBox value={text} />
      <details open={Object.values(others).some((value) => value !== undefined)}>
        <summary>Filter by stage, course, class, topic or staff</summary>
        <div className="field-row">
          {selects.map(([name, label, value, options]) => (
            <Field
              key={name}
              name={name}
              label={label}
              value={value}
              options={choices('Any', options, value)}
            />
          ))}
          <Button>Filter</Button>
        </div>
      </details>
    </PostForm>
  );
}

async function allForms(request: OfficeRequest): Promise<OfficeResponse> {
  const filter = readFilter(request);
  const number = pageNumber(request);
  const { records, total } = await request.store.lists.pageInBackground(filter, number);
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  const title = filter.spam ? 'Possible spam' : 'All forms';
  const downloadHref = `${ALL_FORMS_HREF}/download?${request.query}`;
  const aboutSpam =
    'These look as if a robot sent them. If one is from a person, open it and say so.';
  return page(
    title,
    <>
      <Heading
        lead={filter.spam && aboutSpam}
        actions={<Button href="/office/new">Take an application</Button>}
      >
        {title}
      </Heading>
      <Filters request={request} filter={filter} />
      <p className="row found">
        <strong>
          {total === 0 ? 'No forms found.' : `${plural(total, 'form')}, newest first.`}
        </strong>
        {total === 0 && filter.text && 'Try one name, or the last digits of their number.'}
        {isFiltered && <a href={ALL_FORMS_HREF}>Show all</a>}
        {total > 1 && !filter.spam && <a href={junkHref(request.query)}>Clear out junk</a>}
      </p>
      {records.length > 0 && <RecordList request={request} records={records} />}
      <Pager path={ALL_FORMS_HREF} query={request.query} page={number} total={total} />
      <p className="row screen-only">
        {total > 0 && (
          <Button href={`${downloadHref}&words=yes`}>Download this list for Excel</Button>
        )}
        <Button href="/office/people">Copy or erase a person’s details</Button>
      </p>
      {total > 0 && (
        <p className="quiet screen-only">
          Does another spreadsheet read this one?{' '}
          <a href={downloadHref}>Download it with short headings that never change</a>.
        </p>
      )}
    </>,
  );
}

export const allFormsRoutes: OfficeRoute[] = [
  get(ALL_FORMS_HREF, allForms),
  post(ALL_FORMS_HREF, (request) => redirect(`${ALL_FORMS_HREF}?${filterQuery(request)}`)),
];
