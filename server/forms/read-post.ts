import { isUtf8 } from 'node:buffer';
import { parse } from 'node:querystring';
import type { FastifyRequest } from 'fastify';

export const FORM_ENCODING = 'application/x-www-form-urlencoded';

function isFormEncoded({ headers }: FastifyRequest): boolean {
  return (headers['content-type'] ?? '').toLowerCase().startsWith(FORM_ENCODING);
}

/** Sent by a browser with no script running, which needs a page in reply. */
export function isNative(request: FastifyRequest): boolean {
  return isFormEncoded(request) && !request.headers.accept?.includes('application/json');
}

/** The fields of a post, or undefined if it is malformed. Nothing is stored half-understood. */
export function readPost(request: FastifyRequest): Record<string, unknown> | undefined {
  const { body } = request;
  if (!Buffer.isBuffer(body) || !isUtf8(body)) return undefined;
  const text = body.toString().replace(/^\uFEFF/, '');
  try {
    if (isFormEncoded(request)) {
      // This throws on an escape that is not UTF-8, which `parse` would turn into a wrong letter.
      decodeURIComponent(text.replace(/%(?![\da-f]{2})/gi, ''));
      return parse(text);
    }
    const fields = JSON.parse(text);
    return fields && typeof fields === 'object' && !Array.isArray(fields) ? fields : undefined;
  } catch {
    return undefined;
  }
}
