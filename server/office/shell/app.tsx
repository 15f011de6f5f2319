/** Serves the office's routes, with the guards before each and the layout around each page. */
import { randomBytes } from 'node:crypto';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Person } from '@/lib/model/staff';
import { inStaffWords } from '@/server/alarms';
import { FORM_ENCODING } from '@/server/forms/read-post';
import { privateHeaders } from '@/server/site/private-pages';
import { sendPage } from '@/server/site/send-page';
import { Staff } from '@/server/store/staff';
import { errorCode } from '@/server/support/reporting';
import { ErrorPage } from './ErrorPage';
import { asOfficeError } from './errors';
import { checkAccess, checkCanSave, checkOrigin } from './guards';
import { WEBSITE_HREF } from './hrefs';
import { StaffMemory } from './memory';
import { OfficePage } from './OfficePage';
import { isOverHttps } from './origin';
import {
  json,
  notFound,
  page,
  type OfficeResponse,
  type OfficeRoute,
  type Services,
} from './route';
import { SignIns } from './sign-ins';
import { stylesFor } from './styles';

const LARGEST_POST = 256 * 1024;
export async function createOffice(
  services: Services,
  routes: OfficeRoute[],
): Promise<FastifyInstance> {
  const { receiver, site, settings, log } = services;
  const { store } = receiver;
  const staff = new Staff(store.db);
  const signIns = new SignIns(store.db);
  const people = new WeakMap<FastifyRequest, Person | undefined>();
  const memories = new Map<string, StaffMemory>();

  function memoryOf({ id }: Person): StaffMemory {
    if (!memories.has(id)) memories.set(id, new StaffMemory());
    return memories.get(id)!;
  }

  async function run(route: OfficeRoute, request: FastifyRequest): Promise<OfficeResponse> {
    const person = people.get(request);
    const given = {
      ...services,
      store,
      staff,
      alarms: receiver.alarms(),
      manifest: await receiver.manifest(),
      params: request.params as Record<string, string>,
      query: new URL(request.url, 'http://office').searchParams,
      form: new URLSearchParams(typeof request.body === 'string' ? request.body : ''),
      piece: Buffer.isBuffer(request.body) ? request.body : undefined,
    };
    if (route.who !== 'anyone') {
      return route.handle({ ...given, person: person!, memory: memoryOf(person!) });
    }
    const { cookie = '' } = request.headers;
    const caller = { cookie, overHttps: isOverHttps(request) };
    return route.open({ ...given, person, signIns, caller });
  }

  async function send(reply: FastifyReply, response: OfficeResponse): Promise<FastifyReply> {
    const person = people.get(reply.request);
    if (response.cookie) reply.header('set-cookie', response.cookie);
    if (response.kind === 'redirect') {
      if (person && response.done) memoryOf(person).done = response.done;
      return reply.headers(privateHeaders()).redirect(response.href, 303);
    }
    if (response.kind === 'download') {
      const name = response.fileName.replace(/[^\w.-]+/g, '-');
      reply.headers(privateHeaders()).type(response.type);
      return reply
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(response.body);
    }
    if (response.kind === 'data') {
      const { body, type, headers } = response;
      reply.headers({ ...privateHeaders(), ...headers });
      return typeof body === 'string' ? sendPage(reply, body, type) : reply.type(type).send(body);
    }
    const script = response.script
      ? { src: response.script, nonce: randomBytes(16).toString('hex') }
      : undefined;
    const styles = stylesFor(await site.page('/').catch(() => ''));
    // A demonstration's banner already says that it sends no mail.
    const alarms = receiver
      .alarms()
      .filter(({ name }) => !(settings.demonstration && name === 'mail-off'))
      .map((alarm) => ({ ...alarm, words: inStaffWords(alarm) }));
    const html = renderToStaticMarkup(
      <OfficePage
        person={person}
        styles={styles}
        script={script}
        title={response.title}
        charity={(await site.manifest()).forms.contact.name}
        path={reply.request.url.split('?')[0]!}
        alarms={person || response.status >= 500 ? alarms : []}
        done={person && memoryOf(person).takeDone()}
        demonstration={settings.demonstration}
      >
        {response.content}
      </OfficePage>,
    );
    reply.code(response.status).headers(privateHeaders(styles, script?.nonce));
    if (response.refreshAfter) reply.header('refresh', response.refreshAfter);
    return sendPage(reply, `<!DOCTYPE html>${html}`);
  }

  function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): unknown {
    const shown = asOfficeError(error);
    const { status, heading, message } = shown;
    if (status === 500) {
      log(`The office failed at ${request.routeOptions.url ?? '/office/'} (${errorCode(error)}).`);
    }
    if (request.headers.accept === 'application/json') {
      return send(reply.code(status), json({ problem: message }));
    }
    const isInEditor = `${request.url.split('?')[0]}/`.startsWith(WEBSITE_HREF);
    return send(reply, page(heading, <ErrorPage error={shown} isInEditor={isInEditor} />, status));
  }

  const app = Fastify({
    trustProxy: settings.trustProxy.length > 0 && settings.trustProxy,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: sendError,
  });
  app.setErrorHandler(sendError);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(FORM_ENCODING, { parseAs: 'string' }, (_request, text, done) =>
    done(null, text),
  );
  app.addContentTypeParser(
    'application/octet-stream',
    { parseAs: 'buffer' },
    (_request, bytes, done) => done(null, bytes),
  );
  // The hook is on the whole application, so no route can miss it.
  app.addHook('onRequest', async (request, reply) => {
    const { who = request.is404 ? 'staff' : 'office' } = request.routeOptions
      .config as Partial<OfficeRoute>;
    checkOrigin(request);
    const person = await signIns.whoHas(request.headers.cookie ?? '');
    people.set(request, person);
    const turnedAway = checkAccess(who, person, request);
    if (turnedAway) return send(reply, turnedAway);
    if (request.method === 'POST' && who !== 'anyone') checkCanSave(receiver.alarms());
    if (request.is404) throw notFound();
  });
  for (const route of routes) {
    app.route({
      method: route.method,
      url: route.path,
      bodyLimit: route.largest ?? LARGEST_POST,
      config: { who: route.who },
      handler: async (request, reply) => send(reply, await run(route, request)),
    });
  }
  await app.ready();
  return app;
}
