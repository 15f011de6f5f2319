/** The one way that a screen takes a step on a record, and the forms that post one. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { readReference } from '@/lib/forms/payment';
import { StepRefused, type Act } from '@/server/enrolment/take-step';
import type { HistoryEntry } from '@/server/store/history';
import { fullName } from '@/server/store/search';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { HOUR, SECOND } from '@/server/support/time';
import { oncePerTap } from '../shell/double-tap';
import { recordHref, safeNext } from '../shell/hrefs';
import { Button, Heading, Notice, PostForm, WithReferences } from '../shell/parts';
import { notFound, page, redirect, type OfficeRequest, type OfficeResponse } from '../shell/route';
import { Name, timeFromNow } from './person';

/** The route of one record. */
export const RECORD = '/office/forms/:reference';

export function recordIn({ store, params }: OfficeRequest): Submission {
  const record = store.submissions.find(readReference(params.reference ?? '') ?? '');
  if (record) return record;
  throw notFound('No form has that reference. It may have been erased. Try searching by name.');
}

const MAIL_WAIT = 3 * SECOND;

/** Waits a moment for the step's mail to be tried, so that the next page can say whether it went. */
export async function untilMailIsTried(
  { store, settings }: OfficeRequest,
  { id }: Submission,
  entry: number,
): Promise<void> {
  const mailId = store.history.of(id).find((each) => each.id === entry)?.mailId;
  if (!settings.smtpUrl) return;
  const isUntried = (): boolean => {
    const mail = store.outbox.find(mailId);
    return mail?.state === 'waiting' && !mail.attempts;
  };
  const until = performance.now() + MAIL_WAIT;
  while (isUntried() && performance.now() < until) await sleep(50);
}

/** If the step is refused, `again` renders the screen that it came from, with what was typed and why it was refused. */
export function submitStep(
  request: OfficeRequest,
  step: (store: Store, act: Act) => number,
  again: (request: OfficeRequest, refusal: string) => OfficeResponse,
): Promise<OfficeResponse> {
  return oncePerTap(async ({ form, person, receiver }) => {
    const record = recordIn(request);
    // A post with no version matches none.
    const version = Number(form.get('version') || NaN);
    const act = { reference: record.reference, who: person.name, version };
    try {
      const entry = await receiver.write((store) => step(store, act));
      await untilMailIsTried(request, record, entry);
      // A step that was taken from a list leads back to it, for the next person.
      const list = form.get('list');
      if (!list) return redirect(`${recordHref(record)}?step=${entry}`);
      const { what } = request.store.history.of(record.id).find(({ id }) => id === entry)!;
      return redirect(
        safeNext(list),
        `${fullName(record.answers)}: ${what}. To undo it, open their record.`,
      );
    } catch (error) {
      if (!(error instanceof StepRefused)) throw error;
      return { ...again(request, error.message), status: 409 } as OfficeResponse;
    }
  })(request);
}

export function RefusalNotice({ children }: { children?: string }): ReactElement | null {
  return children ? (
    <Notice tone="bad">
      <strong>That was not saved.</strong> <WithReferences>{children}</WithReferences>
    </Notice>
  ) : null;
}

function isRecent({ at, undoneAt }: HistoryEntry): boolean {
  return !undoneAt && Date.now() - at < HOUR;
}

/** After Back, a screen is fetched afresh, and would otherwise give no sign that its step is done. */
export function JustRecorded({
  request,
  record,
  isStep,
}: {
  request: OfficeRequest;
  record: Submission;
  isStep: (entry: HistoryEntry) => boolean;
}): ReactElement | null {
  const entry = request.store.history.of(record.id).find((each) => isStep(each) && isRecent(each));
  if (!entry) return null;
  return (
    <Notice tone="warning">
      <strong>This is already in their history:</strong> {entry.what} ({entry.who},{' '}
      {timeFromNow(entry.at)} ago). Go on only if you mean another.
    </Notice>
  );
}

interface StepProps {
  record: Submission;
  /** The last part of the address that it posts to. */
  to: string;
  hidden?: Record<string, string | number | undefined>;
  children: ReactNode;
}

export function StepForm({ record, to, hidden, children }: StepProps): ReactElement {
  return (
    <PostForm
      action={recordHref(record, to)}
      hidden={{ version: record.version, do: to, ...hidden }}
    >
      {children}
    </PostForm>
  );
}

export function StepButton({
  look,
  children,
  ...step
}: StepProps & Pick<ComponentProps<typeof Button>, 'look'>): ReactElement {
  return (
    <StepForm {...step}>
      <Button look={look}>{children}</Button>
    </StepForm>
  );
}

/** A screen for one step that needs more than a button. */
export function stepPage(
  title: string,
  record: Submission,
  content: ReactNode,
  { refusal, status }: { refusal?: string; status?: number } = {},
): OfficeResponse {
  const lead = (
    <>
      <Name record={record} />
      {record.answers.coursename && `, ${record.answers.coursename}`}
    </>
  );
  return page(
    title,
    <div className="one-step flow">
      <Heading back={{ href: recordHref(record), label: 'Back to the record' }} lead={lead}>
        {title}
      </Heading>
      <RefusalNotice>{refusal}</RefusalNotice>
      {content}
    </div>,
    status,
  );
}
