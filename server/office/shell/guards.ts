/** The checks that stand before every route of the office. They run before a body is read. */
import type { FastifyRequest } from 'fastify';
import type { Person } from '@/lib/model/staff';
import type { Alarm } from '@/server/alarms';
import { ASK_FOR_HELP } from './errors';
import { signInHref, WEBSITE_HREF } from './hrefs';
import { cameFrom, isFromElsewhere } from './origin';
import { OfficeError, redirect, type OfficeResponse, type OfficeRoute } from './route';

export function checkOrigin(request: FastifyRequest): void {
  if (request.method !== 'POST' || !isFromElsewhere(request)) return;
  throw new OfficeError(403, 'That came from another website', 'Nothing was changed.');
}

/** Redirects or throws for someone who may not use the route, and otherwise gives nothing. */
export function checkAccess(
  who: OfficeRoute['who'],
  person: Person | undefined,
  request: FastifyRequest,
): OfficeResponse | undefined {
  if (who === 'anyone') return undefined;
  const isPost = request.method === 'POST';
  if (!person) return redirect(signInHref(isPost ? cameFrom(request) : request.url, isPost));
  if (who === 'staff' || person.role === 'office') return undefined;
  if (request.routeOptions.url === '/office/') return redirect(WEBSITE_HREF);
  throw new OfficeError(403, 'This is for the office only', 'Editors do not see people’s forms.');
}

export function checkCanSave(alarms: Alarm[]): void {
  if (!alarms.some(({ name }) => name === 'database-damaged' || name === 'data-moved')) return;
  throw new OfficeError(503, 'Nothing can be saved just now', `Please ${ASK_FOR_HELP}`);
}
