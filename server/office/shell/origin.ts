import type { FastifyRequest } from 'fastify';

/**
 * Whether another site's page made the browser send this. No page can forge either header, and a
 * request with neither is not from a browser, so it has nobody's cookie to borrow.
 */
export function isFromElsewhere({ headers, host }: FastifyRequest): boolean {
  const { origin, 'sec-fetch-site': site } = headers;
  if (site) return site !== 'same-origin';
  return origin !== undefined && (!URL.canParse(origin) || new URL(origin).host !== host);
}

/** A post's own origin tells, even behind a proxy that TRUST_PROXY does not name. */
export function isOverHttps({ headers, protocol }: FastifyRequest): boolean {
  return (
    [protocol, headers['x-forwarded-proto']].includes('https') ||
    Boolean(headers.origin?.startsWith('https:'))
  );
}

/** The page that a post was sent from. */
export function cameFrom({ headers: { referer = '' } }: FastifyRequest): string {
  return URL.canParse(referer) ? new URL(referer).pathname : '';
}
