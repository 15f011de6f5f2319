import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { pageHref } from '@/lib/model/fixed-pages';
import { chooseEncoding } from '../site/send-file';
import { thanksHref, WITH_THANKS_PAGE, type FormPages, type Query } from './form-pages';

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

type Handler = (request: FastifyRequest, reply: FastifyReply) => void;

/** The pages whose query changes them. Without one that makes sense, `asBuilt` answers. */
export function addPageRoutes(app: FastifyInstance, pages: FormPages, asBuilt: Handler): void {
  function route(
    href: string,
    caching: string,
    fill: (query: Query) => Promise<string | undefined>,
  ): void {
    app.get<{ Querystring: Query }>(decodeURI(href), async (request, reply) => {
      const page = await fill(request.query);
      if (page) return sendPage(reply.header('cache-control', caching), page);
      asBuilt(request, reply);
      return reply;
    });
  }

  // Not `no-store`, or the Back button would empty a half-filled form.
  route(pageHref('how-to-enrol'), 'no-cache', (query) => pages.enrol(query));
  for (const form of WITH_THANKS_PAGE) {
    route(thanksHref(form), 'no-store', (query) => pages.thanks(form, query));
  }
}
