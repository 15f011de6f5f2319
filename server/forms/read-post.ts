import { isUtf8 } from 'node:buffer';
import { parse } from 'node:querystring';
import type { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { SUBMISSION_ID } from '@/lib/forms/definitions';

export const FORM_ENCODING = 'application/x-www-form-urlencoded';
export const LARGEST_POST = 64 * 1024;

type Fields = Record<string, unknown>;

/** What a post's body is read into. */
export interface PostBody {
  bytes: Buffer;
  /** If so, it must not be stored, and `bytes` may hold only the start of each long answer. */
  tooLarge?: boolean;
}

function isFormEncoded({ headers }: FastifyRequest): boolean {
  return (headers['content-type'] ?? '').toLowerCase().startsWith(FORM_ENCODING);
}

/** Whether a browser with no script sent it, and so needs a page in reply. */
export function isNative(request: FastifyRequest): boolean {
  return isFormEncoded(request) && !request.headers.accept?.includes('application/json');
}

/** Reads to the end in bounded memory, so that one over-long answer does not cost the others. */
export async function readFormBody(stream: Readable): Promise<PostBody> {
  let kept = '';
  let size = 0;
  let room = LARGEST_POST;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (kept.length > 4 * LARGEST_POST) continue;
    for (const part of chunk.toString('latin1').split(/(?=&)/)) {
      if (part.startsWith('&')) room = LARGEST_POST;
      kept += part.slice(0, room);
      room = Math.max(room - part.length, 0);
    }
  }
  return { bytes: Buffer.from(kept, 'latin1'), tooLarge: size > LARGEST_POST };
}

function readFormEncoding(text: string, cut = false): Fields {
  // A cut can fall inside an escape, or between the escapes of one letter.
  if (cut)
    return parse(
      text.replace(/(%[c-f][\da-f](%[89ab][\da-f]){0,3})?(%[\da-f]?)?(?=&|$)/gi, wholeOrNothing),
    );
  // On any bad escape, `parse` falls back to a decoder that garbles every letter outside ASCII.
  const escaped = text.replace(/%(?![\da-f]{2})/gi, '%25');
  decodeURIComponent(escaped);
  return parse(escaped);
}

function wholeOrNothing(escapes: string): string {
  try {
    decodeURIComponent(escapes);
    return escapes;
  } catch {
    return '';
  }
}

/** The fields of a post, or undefined if it is malformed. Nothing is stored half-understood. */
export function readPost(request: FastifyRequest): Fields | undefined {
  const { bytes, tooLarge } = (request.body ?? {}) as Partial<PostBody>;
  if (!bytes || !isUtf8(bytes)) return undefined;
  const text = bytes.toString().replace(/^\uFEFF/, '');
  try {
    if (isFormEncoded(request)) return readFormEncoding(text, tooLarge);
    const fields = JSON.parse(text);
    return fields && typeof fields === 'object' && !Array.isArray(fields) ? fields : undefined;
  } catch {
    return undefined;
  }
}

/** One that is not well formed is ignored: a fault in a script must not cost anyone their form. */
export function browserIdOf({ [SUBMISSION_ID]: id }: Fields): string | undefined {
  return typeof id === 'string' && /^[\w-]{16,64}$/.test(id) ? id : undefined;
}
