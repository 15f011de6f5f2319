import { fieldsOf, FORMS } from './definitions';
import { failureFor, type Failure } from './failure';
import type { FormName } from './settings';
import type { Answers, Errors } from './validate';

/** What the thanks need to know of a stored form. Nothing in it was typed. */
export interface Sent {
  reference: string;
  /** An application's course and class, as the form lists them. */
  course?: string;
  class?: string;
  /** Whether its class was full. */
  waitingList?: boolean;
  /** Whether its class had closed by the time that it was sent. */
  classClosed?: boolean;
}

/** Exactly one of `reference`, `errors` and `failure` is set. */
export interface Outcome {
  reference?: string;
  waitingList?: true;
  classClosed?: true;
  errors?: Errors;
  failure?: Failure;
}

/** Long enough for a poor signal. Trying again is safe: the receiver recognises a repeat. */
export const TIMEOUT_MS = 30_000;

function parse(text: string): {
  reference?: unknown;
  waiting_list?: unknown;
  class_closed?: unknown;
  errors?: Record<string, unknown>;
} {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function outcomeOf(form: FormName, status: number, text: string): Outcome {
  const reply = parse(text);
  if (status === 200 || status === 201) {
    // A Wi-Fi sign-in page also answers 200, so only a reference proves that it was stored.
    const { reference } = reply;
    if (typeof reference !== 'string' || !reference) return { failure: 'unknown' };
    if (reply.class_closed) return { reference, classClosed: true };
    return reply.waiting_list ? { reference, waitingList: true } : { reference };
  }
  const errors: Errors = {};
  for (const { name } of fieldsOf(form)) {
    const message = reply.errors?.[name];
    if (typeof message === 'string' && message) errors[name] = message;
  }
  const explained = status === 422 && Object.keys(errors).length > 0;
  return explained ? { errors } : { failure: failureFor(status) };
}

/** Posts the answers to the receiver. It never throws, and never waits for ever. */
export async function send(
  form: FormName,
  answers: Answers,
  receiverUrl: string,
): Promise<Outcome> {
  // AbortSignal.timeout is missing from the browsers on older phones.
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  // Asked first: a signal that goes later may have lasted long enough to carry the post.
  const offline = globalThis.navigator?.onLine === false;
  try {
    const response = await fetch(receiverUrl + FORMS[form].route, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Accept: 'application/json' },
      body: JSON.stringify(answers),
      signal: controller.signal,
    });
    return outcomeOf(form, response.status, await response.text());
  } catch {
    return { failure: offline ? 'offline' : 'unknown' };
  } finally {
    clearTimeout(timer);
  }
}
