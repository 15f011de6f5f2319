import { SECOND } from '@/server/support/time';
import type { OfficeRequest, OfficeResponse } from './route';

const WITHIN = 10 * SECOND;

const lastTaps = new WeakMap<
  object,
  { sent: string; at: number; response: Promise<OfficeResponse> }
>();

/**
 * A browser shows only the answer to a second tap, which would say that there was nothing to do.
 * So the same post from the same person gets the first one's answer, if that one worked.
 */
export function oncePerTap<More extends unknown[]>(
  handle: (request: OfficeRequest, ...more: More) => Promise<OfficeResponse>,
): (request: OfficeRequest, ...more: More) => Promise<OfficeResponse> {
  return async (request, ...more) => {
    const { memory, params, query, form } = request;
    const sent = JSON.stringify([params, `${query}`, `${form}`]);
    const last = lastTaps.get(memory);
    if (last?.sent === sent && performance.now() - last.at < WITHIN) {
      const first = await last.response.catch(() => undefined);
      if (first?.kind === 'redirect') return first;
    }
    const response = handle(request, ...more);
    lastTaps.set(memory, { sent, at: performance.now(), response });
    return response;
  };
}
