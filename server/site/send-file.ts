import negotiate from '@fastify/accept-negotiator';
import send from '@fastify/send';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { KEEP_FOR_GOOD, SVG_POLICY } from '@/lib/routes/headers';
import type { Body, Encoding, SiteFile } from './snapshot';

/** Answers from memory, with the status that the reply already has. */
export function sendFile(request: FastifyRequest, reply: FastifyReply, file: SiteFile): void {
  reply.header('cache-control', file.hashed ? KEEP_FOR_GOOD : 'no-cache');
  if (file.type.startsWith('image/svg')) reply.header('content-security-policy', SVG_POLICY);
  if (!file.plain) return void streamFile(request, reply, file);

  const found = reply.statusCode === 200;
  const range = found ? wantedRange(request, file.plain) : undefined;
  const offered = Object.keys(file.compressed) as Encoding[];
  const encoding = range ? null : chooseEncoding(request, offered);
  const { bytes, etag } = (encoding && file.compressed[encoding]) ?? file.plain;
  if (offered.length > 0) reply.header('vary', 'Accept-Encoding');

  if (found) {
    reply.header('etag', etag);
    const held = request.headers['if-none-match'];
    if (held === '*' || held?.includes(etag)) return void reply.code(304).send();
    reply.header('accept-ranges', 'bytes');
  }
  if (range && range.start > range.end) {
    reply.headers({ 'content-range': `bytes */${bytes.length}`, 'cache-control': 'no-store' });
    return void reply.code(416).send();
  }
  reply.header('content-type', file.type);
  if (encoding) reply.header('content-encoding', encoding);
  if (!range) return void reply.send(bytes);
  reply.header('content-range', `bytes ${range.start}-${range.end}/${bytes.length}`);
  reply.code(206).send(bytes.subarray(range.start, range.end + 1));
}

/** The best of `offered` that the browser accepts, or null for none. */
export function chooseEncoding(request: FastifyRequest, offered: Encoding[]): Encoding | null {
  return negotiate(request.headers['accept-encoding'] ?? '', offered);
}

/** One range of bytes. For anything else the standard lets a server send the whole file. */
function wantedRange(
  { headers }: FastifyRequest,
  { bytes, etag }: Body,
): { start: number; end: number } | undefined {
  if (!headers.range || (headers['if-range'] ?? etag) !== etag) return undefined;
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(headers.range) ?? [];
  const last = bytes.length - 1;
  if (from) return { start: +from, end: to ? Math.min(+to, last) : last };
  return to ? { start: Math.max(bytes.length - +to, 0), end: last } : undefined;
}

async function streamFile(
  request: FastifyRequest,
  reply: FastifyReply,
  file: SiteFile,
): Promise<void> {
  try {
    const path = encodeURIComponent(file.diskPath);
    const result = await send(request.raw, path, { cacheControl: false, dotfiles: 'allow' });
    if (result.type === 'error') reply.header('cache-control', 'no-store');
    reply.code(result.statusCode).headers(result.headers).send(result.stream);
  } catch (error) {
    reply.send(error);
  }
}
