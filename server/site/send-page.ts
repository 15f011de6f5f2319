import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { chooseEncoding } from './send-file';

/** The best quality takes some fifty times as long, too long to do for each visitor. */
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

const COMPRESS = {
  br: (html: string) => promisify(brotliCompress)(html, QUICK),
  gzip: (html: string) => promisify(gzip)(html),
};

/** Sends a page that was made for this visitor, with the status that the reply already has. */
export async function sendPage(
  reply: FastifyReply,
  html: string,
  type = 'text/html',
): Promise<FastifyReply> {
  const encoding = chooseEncoding(reply.request, ['br', 'gzip']);
  reply.type(`${type}; charset=utf-8`).header('vary', 'Accept-Encoding');
  if (!encoding) return reply.send(html);
  return reply.header('content-encoding', encoding).send(await COMPRESS[encoding](html));
}
