/** A person's right to a copy of what is held on them, and to have it erased. */
import { createHash } from 'node:crypto';
import { dayOf, today } from '@/lib/model/dates';
import { BACKUP_DAYS } from '@/server/store/backup';
import type { Payment } from '@/server/store/payments';
import { clearTraces } from '@/server/store/retention';
import type { Submission, Submissions } from '@/server/store/submissions';
import { errorCode, plural } from '@/server/support/reporting';
import {
  CannotGoOn,
  page,
  redirect,
  type OfficeRoute,
  type Outcome,
  type Visit,
} from '../shell/route';
import { formSummary, heldInForm, heldInPayment, paymentSummary } from './held';
import { Choose, ErasePreview, HeldCopy, type Summary } from './RightsPages';

const PEOPLE = '/office/people';
const MOST_AT_ONCE = 100;

interface Records {
  forms: Submission[];
  payments: Payment[];
}

function summaries(store: Submissions, { forms, payments }: Records): Summary[] {
  return [...forms.map((form) => formSummary(store, form)), ...payments.map(paymentSummary)];
}

function chosenIn(store: Submissions, fields: URLSearchParams): Records {
  const all = (name: string): string[] => [...new Set(fields.getAll(name))].slice(0, MOST_AT_ONCE);
  const forms = all('form').flatMap((reference) => store.find(reference) ?? []);
  const payments = all('payment')
    .flatMap((id) => store.payments.find(Number(id)) ?? [])
    .filter(({ reference }) => !reference);
  if (forms.length + payments.length > 0) return { forms, payments };
  throw fields.has('form') || fields.has('payment')
    ? new CannotGoOn(404, 'Those records are not here', 'They may have been erased already.')
    : new CannotGoOn(422, 'Nothing was ticked', 'Go back, and tick at least one record.');
}

/** Differs if anything in the records does, so that only what was previewed is erased. */
function seal(store: Submissions, { forms, payments }: Records): string {
  const held = [forms.map((form) => heldInForm(store, form)), payments];
  return createHash('sha256').update(JSON.stringify(held)).digest('base64url');
}

function formsLike(store: Submissions, searches: (string | undefined)[]): Submission[] {
  const found = new Map<number, Submission>();
  for (const text of searches.filter(Boolean)) {
    for (const form of store.lists.matching({ text })) {
      if (found.size > MOST_AT_ONCE) break;
      found.set(form.id, form);
    }
  }
  return [...found.values()];
}

/** By a search, or from a record: its own, any made from it, and any with the same address or number. */
function choose({ store, query, memory }: Visit): Outcome {
  const start = store.find(query.get('form') ?? '');
  const text = memory.recall(query.get('search'));
  const found = formsLike(store, [
    start?.reference,
    start && store.linkedTo(start)?.reference,
    start?.answers.email,
    start?.answers.phone,
    text,
  ]);
  const forms = found.slice(0, MOST_AT_ONCE);
  const emails = new Set(
    [text, ...forms.map(({ answers }) => answers.email)].map((each) => each?.toLowerCase()),
  );
  const payments = [...emails].flatMap((email) =>
    email ? store.payments.unmatchedFrom(email) : [],
  );
  const content = (
    <Choose
      text={text}
      found={text || start ? summaries(store, { forms, payments }) : undefined}
      ticked={start?.reference}
      hasMore={found.length > MOST_AT_ONCE}
    />
  );
  return page('Copy or erase a person’s details', content);
}

function preview(store: Submissions, records: Records, changed = false): Outcome {
  const props = { records: summaries(store, records), seal: seal(store, records), changed };
  const content = <ErasePreview {...props} backupDays={BACKUP_DAYS} />;
  return page('Check before erasing', content, changed ? 409 : 200);
}

async function erase({ store, receiver, form, log }: Visit): Promise<Outcome> {
  const { records, erased } = await receiver.write(() =>
    store.commit(() => {
      const records = chosenIn(store, form);
      const erased = seal(store, records) === form.get('seal');
      if (erased) store.delete(records.forms, records.payments);
      return { records, erased };
    }),
  );
  if (!erased) return preview(store, records, true);
  const count = plural(records.forms.length + records.payments.length, 'record');
  const traces = await clearTraces(store).then(
    () => '',
    (error) => {
      log(`Traces of erased forms are left for the hourly upkeep (${errorCode(error)}).`);
      return ' The server was too busy to wipe the last traces, and will try again within the hour.';
    },
  );
  return redirect(
    PEOPLE,
    `Erased ${count}.${traces} Now delete any emails, spreadsheets and printouts that hold them.`,
  );
}

export const rightsRoutes: OfficeRoute[] = [
  { method: 'GET', path: PEOPLE, who: 'office', handle: choose },
  {
    method: 'POST',
    path: PEOPLE,
    who: 'office',
    handle({ form, memory }) {
      const text = form.get('text')?.trim().slice(0, 300);
      return redirect(text ? `${PEOPLE}?search=${memory.keep(text)}` : PEOPLE);
    },
  },
  {
    method: 'GET',
    path: `${PEOPLE}/copy`,
    who: 'office',
    handle({ store, query, manifest, settings }) {
      const { forms, payments } = chosenIn(store, query);
      const content = (
        <HeldCopy
          held={[...forms.map((form) => heldInForm(store, form)), ...payments.map(heldInPayment)]}
          contact={manifest.forms.contact}
          day={dayOf(today()).text}
          keptFor={plural(settings.retentionDays ?? manifest.retentionDays, 'day')}
        />
      );
      return page('A copy of what is held', content);
    },
  },
  {
    method: 'GET',
    path: `${PEOPLE}/erase`,
    who: 'office',
    handle: ({ store, query }) => preview(store, chosenIn(store, query)),
  },
  { method: 'POST', path: `${PEOPLE}/erase`, who: 'office', handle: erase },
];
