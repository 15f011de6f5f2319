/** A list of records, and its pages. */
import type { ReactElement, ReactNode } from 'react';
import { FORM_TITLES } from '@/server/enrolment/describe';
import type { Stage } from '@/server/enrolment/stages';
import { PAGE_SIZE } from '@/server/store/lists';
import type { Submission } from '@/server/store/submissions';
import { recordHref } from '../shell/hrefs';
import { Button, Tag, Typed } from '../shell/parts';
import type { OfficeRequest } from '../shell/route';
import {
  LanguageTag,
  Name,
  RequestTags,
  StageTag,
  timeFromNow,
  TimeLeft,
  TopicTag,
} from './person';
import { warningsAbout } from './warnings';

interface ListProps {
  request: OfficeRequest;
  records: Submission[];
  /** What can be done from the list itself. */
  action?: (record: Submission) => ReactNode;
  /** The stages that the list's heading implies, and that so need no tag. */
  implied?: Stage[];
}

export function RecordList({ request, records, action, implied = [] }: ListProps): ReactElement {
  const { store, person } = request;
  return (
    <ul className="plain-list form-list">
      {records.map((record) => (
        <li key={record.id}>
          <div className={action ? undefined : 'spread'}>
            <a href={recordHref(record)} className="form-name">
              <Name record={record} />
            </a>
            <p className={record.answers.text ? 'one-line' : undefined}>
              {record.answers.coursename ?? FORM_TITLES[record.form]}
              {record.class && ` · ${record.class.label.split(': ')[0]}`}
              {record.answers.text && (
                <>
                  : <Typed>{record.answers.text.slice(0, 150)}</Typed>
                </>
              )}
            </p>
            <p className="tags">
              <TimeLeft record={record} />
              <RequestTags record={record} />
              <TopicTag record={record} />
              <LanguageTag record={record} />
              {!implied.includes(record.stage) && <StageTag record={record} />}
              {warningsAbout(record, store).map(([label]) => (
                <Tag key={label} tone="warning">
                  {label}
                </Tag>
              ))}
              <span>
                {/* Beside a message, the age of the stage would pass for that of the message. */}
                {record.stageAt &&
                  !record.textDue &&
                  record.requests.length === 0 &&
                  `${timeFromNow(record.stageAt)} ago · `}
                <span className="reference">{record.reference}</span>
                {record.owner && ` · with ${record.owner === person.name ? 'you' : record.owner}`}
              </span>
            </p>
          </div>
          {action?.(record)}
        </li>
      ))}
    </ul>
  );
}

interface PagerProps {
  path: string;
  query: URLSearchParams;
  page: number;
  total: number;
}

export function Pager({ path, query, page, total }: PagerProps): ReactElement | null {
  const pages = Math.max(Math.ceil(total / PAGE_SIZE), 1);
  if (pages === 1 && page === 1) return null;
  const to = (number: number): string =>
    `${path}?${new URLSearchParams({ ...Object.fromEntries(query), page: `${number}` })}`;
  return (
    <nav aria-label="Pages" className="row screen-only">
      {page > 1 && <Button href={to(Math.min(page - 1, pages))}>Previous</Button>}
      {page < pages && <Button href={to(page + 1)}>Next</Button>}
      <span className="quiet">
        Page {page} of {pages.toLocaleString('en-GB')}
      </span>
    </nav>
  );
}
