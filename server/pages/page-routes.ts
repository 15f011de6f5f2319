import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { FORM_NAMES, formHref, thanksHref, type FormPages } from './form-pages';
import { sendPage } from './send-page';

type Handler = (request: FastifyRequest, reply: FastifyReply) => void;

/** The pages whose query changes them. Without one that makes sense, `asBuilt` answers. */
export function addPageRoutes(app: FastifyInstance, pages: FormPages, asBuilt: Handler): void {
  function route(
    href: string,
    parameter: string,
    caching: string,
    fill: (value: string) => Promise<string | undefined>,
  ): void {
    app.get<{ Querystring: Record<string, unknown> }>(decodeURI(href), async (request, reply) => {
      const value = request.query[parameter];
      const page = typeof value === 'string' && (await fill(value));
      if (page) return sendPage(reply.header('cache-control', caching), page);
      asBuilt(request, reply);
      return reply;
    });
  }

  // Not `no-store`, or the Back button would empty a half-filled form.
  route(formHref('application'), 'course', 'no-cache', (course) => pages.withCourse(course));
  for (const form of FORM_NAMES) {
    route(thanksHref(form), 'reference', 'no-store', (reference) => pages.thanks(form, reference));
  }
}
