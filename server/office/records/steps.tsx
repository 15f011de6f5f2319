/** The one way that a screen takes a step on a record, and the forms that post one. */
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { readReference } from '@/lib/forms/payment';
import { StepRefused, type Act } from '@/server/enrolment/take-step';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { SECOND } from '@/server/support/time';
import { recordHref } from '../shell/hrefs';
import { Button, Heading, Notice, PostForm } from '../shell/parts';
import { notFound, page, redirect, type OfficeRequest, type OfficeResponse } from '../shell/route';
import { Name } from './person';

/** The route of one record. */
export const RECORD = '/office/forms/:reference';

export function recordIn({ store, params }: OfficeRequest): Submission {
  const record = store.submissions.find(readReference(params.reference ?? '') ?? '');
  if (record) return record;
  throw notFound('No form has that reference. It may have been erased. Try searching by name.');
}

/** A second tap on a slow connection gets the first one's answer, and is not taken for a clash. */
const lastTaps = new WeakMap<object, { sent: string; at: number; entry: Promise<number> }>();

/** If the step is refused, `again` renders the screen that it came from, with what was typed and why it was refused. */
export async function submitStep(
  request: OfficeRequest,
  step: (store: Store, act: Act) => number,
  again: (request: OfficeRequest, refusal: string) => OfficeResponse,
): Promise<OfficeResponse> {
  const { form, person, memory, receiver, params } = request;
  const { reference } = recordIn(request);
  // A post with no version matches none.
  const act = { reference, who: person.name, version: Number(form.get('version') || NaN) };
  const sent = JSON.stringify([params, [...form]]);
  let tap = lastTaps.get(memory);
  if (tap?.sent !== sent || performance.now() - tap.at > 10 * SECOND) {
    tap = { sent, at: performance.now(), entry: receiver.write((store) => step(store, act)) };
    lastTaps.set(memory, tap);
  }
  try {
    return redirect(`${recordHref({ reference })}?step=${await tap.entry}`);
  } catch (error) {
    lastTaps.delete(memory);
    if (!(error instanceof StepRefused)) throw error;
    return { ...again(request, error.message), status: 409 } as OfficeResponse;
  }
}

export function RefusalNotice({ children }: { children?: string }): ReactElement | null {
  return children ? (
    <Notice tone="bad">
      <strong>That was not saved.</strong> {children}
    </Notice>
  ) : null;
}

interface StepProps {
  record: Submission;
  /** The last part of the address that it posts to. */
  to: string;
  hidden?: Record<string, string | number>;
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
