/** Clear out junk: mark the ticked forms, or all that a filter finds, as spam. */
import type { ReactElement } from 'react';
import {
  markAsSpam,
  mayBeJunk,
  MOST_AT_ONCE,
  stillSpam,
  undoSpam,
  type Batch,
} from '@/server/enrolment/junk';
import type { Submission } from '@/server/store/submissions';
import { plural } from '@/server/support/reporting';
import { oncePerTap } from '../shell/double-tap';
import { ALL_FORMS_HREF } from '../shell/hrefs';
import { Button, Card, Heading, Notice, PostForm } from '../shell/parts';
import {
  get,
  page,
  post,
  posted,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { pageNumber, readFilter } from './filter';
import { Name } from './person';
import { Pager, RecordList } from './RecordList';

const JUNK = '/office/forms/junk';

/** Keeps a list's filter, and nothing else of its address. */
export function junkHref(list: URLSearchParams, more: Record<string, string> = {}): string {
  const filter = [...list].filter(([name]) => name !== 'page' && name !== 'marked');
  return `${JUNK}?${new URLSearchParams([...filter, ...Object.entries(more)])}`;
}

function batchIn(text: string | null): Batch | undefined {
  const [, first, last] = /^(\d{1,15})-(\d{1,15})$/.exec(text ?? '') ?? [];
  return first ? [Number(first), Number(last)] : undefined;
}

function JustMarked({
  request: { store, query },
}: {
  request: OfficeRequest;
}): ReactElement | null {
  const batch = batchIn(query.get('marked'));
  const count = batch ? stillSpam(store, batch).length : 0;
  if (count === 0) return null;
  return (
    <div className="notice notice-good just-done">
      <p role="status">
        <strong>Marked {plural(count, 'form')} as spam.</strong> Nothing was deleted.
      </p>
      <PostForm action={junkHref(query)} hidden={{ undo: batch!.join('-') }} className="row">
        <Button>Undo</Button>
        <a href="/office/">Back to the to-do list</a>
      </PostForm>
    </div>
  );
}

function Tick(record: Submission): ReactElement {
  return (
    <label className="choice junk-tick">
      <input type="checkbox" name="form" value={record.reference} />
      <span>
        Tick
        <span className="visually-hidden">
          {' '}
          <Name record={record} />
        </span>
      </span>
    </label>
  );
}

function junkPage(request: OfficeRequest, refusal?: string): OfficeResponse {
  const { store, query } = request;
  const upTo = store.submissions.lastId();
  const number = pageNumber(request);
  const { records, total } = store.lists.page(mayBeJunk(readFilter(request)), number);
  const listed = new URLSearchParams([...query].filter(([name]) => name !== 'marked'));
  const all =
    total > MOST_AT_ONCE ? `the newest ${MOST_AT_ONCE.toLocaleString('en-GB')}` : `all ${total}`;
  return page(
    'Clear out junk',
    <>
      <JustMarked request={request} />
      <Heading
        back={{ href: `${ALL_FORMS_HREF}?${listed}`, label: 'Change the filter' }}
        lead={
          total === 0
            ? 'This filter finds no form that is still new.'
            : `This filter finds ${plural(total, 'form')} that nobody has dealt with. Spam leaves To do and the report.`
        }
      >
        Clear out junk
      </Heading>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      {records.length > 0 && (
        <PostForm action={junkHref(query)} hidden={{ upTo }}>
          {/* Enter presses a form's first button, which must not be the one that marks them all. */}
          <button hidden name="mark" value="ticked" />
          {total > 1 && (
            <Card>
              <p>
                <strong>Real people may be among them, on any page.</strong> Open each and press
                “Take it on”, and they are left out of this list.
              </p>
              <div className="row">
                <Button name="mark" value="all">
                  Mark {all} as spam
                </Button>
              </div>
            </Card>
          )}
          <RecordList request={request} records={records} action={Tick} implied={['new']} />
          <div className="junk-bar">
            <Button look="main" name="mark" value="ticked">
              Mark the ticked ones as spam
            </Button>
          </div>
        </PostForm>
      )}
      <Pager path={JUNK} query={listed} page={number} total={total} />
    </>,
    refusal ? 409 : 200,
  );
}

function chosenIn(request: OfficeRequest): Iterable<Submission> {
  const { store, form } = request;
  if (posted(request, 'mark') !== 'all')
    return form.getAll('form').flatMap((reference) => store.submissions.find(reference) ?? []);
  // A form that has come since the page was shown has been seen by nobody.
  const upTo = Number(posted(request, 'upTo')) || 0;
  return store.lists.matching({ ...mayBeJunk(readFilter(request)), upTo });
}

async function submit(request: OfficeRequest): Promise<OfficeResponse> {
  const { receiver, person, form, query } = request;
  const toUndo = batchIn(form.get('undo'));
  if (toUndo) {
    const count = await receiver.write((store) => undoSpam(store, toUndo, person.name));
    const done =
      count > 0 ? `${plural(count, 'form')} put back on To do.` : 'That was undone already.';
    return redirect(junkHref(query), done);
  }
  const batch = await receiver.write((store) => markAsSpam(store, chosenIn(request), person.name));
  if (batch) return redirect(junkHref(query, { marked: batch.join('-') }));
  const isUnticked = posted(request, 'mark') === 'ticked' && !form.has('form');
  return junkPage(
    request,
    `Nothing was marked. ${isUnticked ? 'Tick the junk first.' : 'Those have been dealt with already.'}`,
  );
}

export const junkRoutes: OfficeRoute[] = [get(JUNK, junkPage), post(JUNK, oncePerTap(submit))];
