/** Requests from a file's screen to the server. */

/** The server refused the request. Its message tells the staff what must be done first. */
export class RequestRejected extends Error {}

export class SignedOut extends Error {}

/** Any error but the two above is a fault of the signal or the server, with nothing for staff to do. */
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
