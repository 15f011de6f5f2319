/** The one way that a screen takes a step on a form. */
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { readReference } from '@/lib/forms/payment';
import { Refused, type Act, type Steps } from '@/server/enrolment/steps';
import type { Submission } from '@/server/store/submissions';
import { SECOND } from '@/server/support/time';
import { Button, Heading, Notice, PostForm } from '../shell/parts';
import {
  notFound,
  page,
  redirect,
  type OfficeRoute,
  type Outcome,
  type Visit,
} from '../shell/route';
import { Name, recordHref } from './person';

export const RECORD = '/office/forms/:reference';

export function get(
  path: OfficeRoute['path'],
  handle: (visit: Visit) => Outcome | Promise<Outcome>,
): OfficeRoute {
  return { method: 'GET', path, who: 'office', handle };
}

export function post(
  path: OfficeRoute['path'],
  handle: (visit: Visit) => Outcome | Promise<Outcome>,
): OfficeRoute {
  return { method: 'POST', path, who: 'office', handle };
}

export function recordIn({ store, params }: Visit): Submission {
  const form = store.find(readReference(params.reference ?? '') ?? '');
  if (form) return form;
  throw notFound('No form has that reference. It may have been erased. Try searching by name.');
}

/** What was posted, or for a page that is only being opened, `otherwise`. */
export function typed({ form }: Visit, name: string, otherwise = ''): string {
  return form.get(name) ?? otherwise;
}

/** A second tap on a slow connection gets the first one's answer, and is not taken for a clash. */
const lastTaps = new WeakMap<object, { sent: string; at: number; entry: Promise<number> }>();

/** `again` draws the screen that it came from, with what was typed and why it was refused. */
export async function takeStep(
  visit: Visit,
  step: (steps: Steps, act: Act) => number,
  again: (visit: Visit, refusal: string) => Outcome,
): Promise<Outcome> {
  const { form, person, memory, receiver, params } = visit;
  const { reference } = recordIn(visit);
  // A post with no version matches none.
  const act = { reference, who: person.name, version: Number(form.get('version') || NaN) };
  const sent = JSON.stringify([params, [...form]]);
  let tap = lastTaps.get(memory);
  if (tap?.sent !== sent || performance.now() - tap.at > 10 * SECOND) {
    tap = { sent, at: performance.now(), entry: receiver.write(({ steps }) => step(steps, act)) };
    lastTaps.set(memory, tap);
  }
  try {
    return redirect(`${recordHref({ reference })}?step=${await tap.entry}`);
  } catch (error) {
    lastTaps.delete(memory);
    if (!(error instanceof Refused)) throw error;
    return { ...again(visit, error.message), status: 409 } as Outcome;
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
  form: Submission;
  /** The end of its address. */
  to: string;
  hidden?: Record<string, string | number>;
  children: ReactNode;
}

export function StepForm({ form, to, hidden, children }: StepProps): ReactElement {
  return (
    <PostForm action={recordHref(form, to)} hidden={{ version: form.version, do: to, ...hidden }}>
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
  form: Submission,
  content: ReactNode,
  { refusal, status }: { refusal?: string; status?: number } = {},
): Outcome {
  const lead = (
    <>
      <Name form={form} />
      {form.answers.coursename && `, ${form.answers.coursename}`}
    </>
  );
  return page(
    title,
    <div className="one-step flow">
      <Heading back={{ href: recordHref(form), label: 'Back to the record' }} lead={lead}>
        {title}
      </Heading>
      <RefusalNotice>{refusal}</RefusalNotice>
      {content}
    </div>,
    status,
  );
}
