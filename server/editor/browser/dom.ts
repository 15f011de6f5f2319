/** What every part of the screen's script needs: its elements, and the office. */
import type { ShownMark } from '../screens/FieldControl';

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function markElement({ message, stops }: ShownMark): HTMLElement {
  return Object.assign(document.createElement('p'), {
    className: stops ? 'error' : 'caution',
    textContent: message,
  });
}

/** Fills the `Marks` of a control. */
export function showMarks(id: string, marks: ShownMark[]): void {
  byId(`${id}-marks`).replaceChildren(...marks.map(markElement));
}

/** The office answered, and said no. */
export class Refused extends Error {}

export class SignedOut extends Error {}

/** Any other error is worth another try. */
export async function askOffice<Answer>(href: string, body?: BodyInit): Promise<Answer> {
  const response = await fetch(href, {
    ...(body && { method: 'POST', body }),
    headers: { accept: 'application/json' },
    redirect: 'manual',
    signal: AbortSignal.timeout?.(60_000),
  });
  if (response.type === 'opaqueredirect') throw new SignedOut('You have been signed out.');
  const answer = await response.json();
  if (response.ok) return answer;
  throw response.status >= 500 ? new Error(answer.problem) : new Refused(answer.problem);
}
