/** Find all that is held on one person. */
import type { ReactElement } from 'react';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { Button, Field, Heading, Notice, PostForm } from '../shell/parts';
import {
  get,
  page,
  post,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import type { Summary } from './held';
import { Described, MOST_AT_ONCE, PEOPLE, summaries } from './selection';

interface ChooseProps {
  text?: string;
  /** Missing until there has been a search. */
  found?: Summary[];
  ticked?: string;
  hasMore: boolean;
}

function Choose({ text, found, ticked, hasMore }: ChooseProps): ReactElement {
  return (
    <div className="readable flow">
      <Heading
        back={{ href: '/office/forms', label: 'All forms' }}
        lead="Anyone can ask for a copy of what you hold on them, or ask you to erase it. Check who they are first, and answer within one month."
      >
        Copy or erase a person’s details
      </Heading>
      <PostForm action={PEOPLE}>
        <Field name="text" label="Their name, phone number, email or reference" value={text} />
        <Button look={found?.length ? 'quiet' : 'main'}>Find their records</Button>
      </PostForm>
      {found?.length === 0 && (
        <Notice>Nothing is held under that. Try their phone number, or another spelling.</Notice>
      )}
      {hasMore && <Notice tone="warning">There are too many to show. Type more of it.</Notice>}
      {found && found.length > 0 && (
        <form action={`${PEOPLE}/copy`} className="card flow">
          <fieldset className="field">
            <legend>Tick the records that are theirs</legend>
            <p className="quiet">Families and caseworkers can share an email address or a phone.</p>
            {found.map((record) => (
              <label key={record.value} className="choice">
                <input
                  type="checkbox"
                  name={record.name}
                  value={record.value}
                  defaultChecked={found.length === 1 || record.value === ticked}
                />
                <Described {...record} />
              </label>
            ))}
          </fieldset>
          <div className="row">
            <Button look="main">See a copy to print</Button>
            <Button formAction={`${PEOPLE}/erase`}>Erase…</Button>
          </div>
        </form>
      )}
    </div>
  );
}

function recordsLike(store: Store, searches: (string | undefined)[]): Submission[] {
  const found = new Map<number, Submission>();
  for (const text of searches.filter(Boolean)) {
    for (const record of store.lists.matching({ text })) {
      if (found.size > MOST_AT_ONCE) break;
      found.set(record.id, record);
    }
  }
  return [...found.values()];
}

/** Starts from a search or from a record. A record brings those linked to it, and any with its address or number. */
function choose({ store, query, memory }: OfficeRequest): OfficeResponse {
  const start = store.submissions.find(query.get('form') ?? '');
  const text = memory.recall(query.get('search'));
  const found = recordsLike(store, [
    start?.reference,
    start && store.submissions.linkedTo(start)?.reference,
    start?.answers.email,
    start?.answers.phone,
    text,
  ]);
  const records = found.slice(0, MOST_AT_ONCE);
  const emails = new Set(
    [text, ...records.map(({ answers }) => answers.email)].map((each) => each?.toLowerCase()),
  );
  const payments = [...emails].flatMap((email) =>
    email ? store.payments.unmatchedFrom(email) : [],
  );
  const content = (
    <Choose
      text={text}
      found={text || start ? summaries(store, { records, payments }) : undefined}
      ticked={start?.reference}
      hasMore={found.length > MOST_AT_ONCE}
    />
  );
  return page('Copy or erase a person’s details', content);
}

function search({ form, memory }: OfficeRequest): OfficeResponse {
  const text = form.get('text')?.trim().slice(0, 300);
  return redirect(text ? `${PEOPLE}?search=${memory.keep(text)}` : PEOPLE);
}

export const findPersonRoutes: OfficeRoute[] = [get(PEOPLE, choose), post(PEOPLE, search)];
