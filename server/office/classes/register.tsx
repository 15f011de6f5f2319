/** The register to print: names against sessions, and nothing else about anyone. */
import type { ReactElement } from 'react';
import { formatDay } from '@/lib/model/dates';
import { Name } from '../records/person';
import { Heading, Notice, PrintHint } from '../shell/parts';
import {
  get,
  page,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { timetableOf, type Session } from '@/lib/model/sessions';
import { backToClass, CLASS, classIn, learnersIn } from './one-class';

/** This many columns and rows fit on one sheet of A4, turned on its side. */
const SESSIONS_A_SHEET = 24;
const ROWS_A_SHEET = 26;
/** A class whose times cannot be read gets this many columns to date by hand. */
const BLANK_COLUMNS = 12;
/** These are for people who join late. */
const BLANK_ROWS = 3;

function SessionHeading({
  session,
  hasTwin,
}: {
  session?: Session;
  hasTwin: boolean;
}): ReactElement {
  if (!session) return <td />;
  const part = (parts: Intl.DateTimeFormatOptions): string => formatDay(session.day, parts);
  return (
    <th scope="col">
      {hasTwin ? session.from : part({ weekday: 'short' })}{' '}
      <strong>{part({ day: 'numeric' })}</strong> {part({ month: 'short' })}
    </th>
  );
}

function register(request: OfficeRequest): OfficeResponse {
  const item = classIn(request);
  const learners = learnersIn(request.store, item);
  const { sessions, caution } = timetableOf(item);
  const columns = [...sessions, ...Array<undefined>(caution ? BLANK_COLUMNS : 0).fill(undefined)];
  const sheets = Array.from({ length: Math.ceil(columns.length / SESSIONS_A_SHEET) }, (_, at) =>
    columns.slice(at * SESSIONS_A_SHEET, (at + 1) * SESSIONS_A_SHEET),
  );
  const blanks = Math.max(Math.min(BLANK_ROWS, ROWS_A_SHEET - learners.length), 0);
  const title = `${item.course}, ${item.label}`;
  return page(
    'Register',
    <>
      <div className="screen-only flow">
        <Heading back={backToClass(item)} lead="It has no contact details, so a tutor can hold it.">
          Register
        </Heading>
        {caution && (
          <Notice tone="warning">{caution} Until then, it has columns to date by hand.</Notice>
        )}
        <PrintHint />
      </div>
      {sheets.map((sheet, at) => (
        <div
          key={at}
          className="register"
          role="region"
          aria-label={`Sheet ${at + 1}`}
          tabIndex={0}
        >
          <table>
            <caption>
              <strong>{title}</strong>
              {item.where && ` · ${item.where}`}
              {sheets.length > 1 && ` · Sheet ${at + 1} of ${sheets.length}`}
            </caption>
            <thead>
              <tr>
                <th scope="col">Name</th>
                {sheet.map((session, column) => (
                  <SessionHeading
                    key={column}
                    session={session}
                    hasTwin={sessions.filter(({ day }) => day === session?.day).length > 1}
                  />
                ))}
              </tr>
            </thead>
            <tbody>
              {[...learners, ...Array<undefined>(blanks).fill(undefined)].map((record, row) => (
                <tr key={row}>
                  {record ? (
                    <th scope="row">
                      <Name record={record} />
                    </th>
                  ) : (
                    <td />
                  )}
                  {sheet.map((_, column) => (
                    <td key={column} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ))}
    </>,
  );
}

export const registerRoutes: OfficeRoute[] = [get(`${CLASS}/register`, register)];
