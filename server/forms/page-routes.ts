import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { pageHref } from '@/lib/model/fixed-pages';
import { sendPage } from '../site/send-page';
import { thanksHref, WITH_THANKS_PAGE, type FormPages, type Query } from './form-pages';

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
  for (const [form, href] of [
    ['enquiry', pageHref('contact-us')],
    ['callback', pageHref('call-me-back')],
  ] as const) {
    route(href, 'no-cache', (query) => pages.withTopic(form, href, query));
  }
  for (const form of WITH_THANKS_PAGE) {
    route(thanksHref(form), 'no-store', (query) => pages.thanks(form, query));
  }
}
