/** The days when the office is closed, and what becomes of its promise to reply. */
import { addDays, type Day } from './dates';

/** Its first and last days, as `Day.iso`. */
export type Closure = [from: string, to: string];

/** Undefined while the office is open. Closures that touch count as one. */
export function reopening(closures: Closure[], day: string): Day | undefined {
  const closure = closures.find(([from, to]) => from <= day && day <= to);
  if (!closure) return undefined;
  const next = addDays(closure[1], 1);
  return reopening(closures, next.iso) ?? next;
}

const REPLY_PROMISE = /\bwithin\s48\shours\b/gi;

/** A policy has other deadlines of 48 hours, such as for reporting an accident, and those stand. */
const WE_WILL_REPLY =
  /\bwe (?:will |aim to )?(?:contact|reply to|call|phone|e-?mail|get back to) you\b[^.]{0,60}$/i;

/** A sentence as it stands while the office is closed. `isFormal` is for policies and legal pages. */
export function whileClosed(words: string, reopens: Day | undefined, isFormal = false): string {
  return words.replace(REPLY_PROMISE, (promise, at: number) =>
    reopens && (!isFormal || WE_WILL_REPLY.test(words.slice(0, at)))
      ? `${promise[0] === 'W' ? 'After' : 'after'} our office reopens on ${reopens.text}`
      : promise,
  );
}
