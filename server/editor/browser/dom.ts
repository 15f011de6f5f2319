/** What every part of the screen's script needs: its elements, and the server. */
import type { ShownMark } from '../components/FieldControl';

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

/** The server refused the request, so trying again will not help. */
export class RequestRejected extends Error {}

export class SignedOut extends Error {}

/** Any error but the two above is worth another try. */
export async function fetchJson<Result>(href: string, body?: BodyInit): Promise<Result> {
  const response = await fetch(href, {
    ...(body && { method: 'POST', body }),
    headers: { accept: 'application/json' },
    redirect: 'manual',
    signal: AbortSignal.timeout?.(60_000),
  });
  if (response.type === 'opaqueredirect') throw new SignedOut('You have been signed out.');
  const result = await response.json();
  if (response.ok) return result;
  throw response.status >= 500 ? new Error(result.problem) : new RequestRejected(result.problem);
}
