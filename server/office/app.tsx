/** The guards that stand before every route of the office, and the page around every answer. */
import { randomBytes } from 'node:crypto';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Person } from '@/lib/model/staff';
import { inStaffWords } from '../alarms';
import { FORM_ENCODING } from '../forms/read-post';
import { sendPage } from '../site/send-page';
import { Staff } from '../store/staff';
import { errorCode } from '../support/reporting';
import { ROUTES } from './routes';
import { signInHref, WEBSITE_HREF } from './shell/hrefs';
import { StaffMemory } from './shell/memory';
import { OfficePage } from './shell/OfficePage';
import { cameFrom, isFromElsewhere, isOverHttps } from './shell/origin';
import { Heading } from './shell/parts';
import {
  CannotGoOn,
  json,
  notFound,
  page,
  redirect,
  type OfficeRoute,
  type Outcome,
  type Services,
} from './shell/route';
import { SignIns } from './shell/sign-ins';
import { officeHeaders, stylesFor } from './shell/styles';

const LARGEST_POST = 256 * 1024;
const TELL = 'tell whoever looks after the website.';

function problemFor(error: unknown): CannotGoOn {
  if (error instanceof CannotGoOn) return error;
  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode === 413) {
    return new CannotGoOn(413, 'That was too long', 'Nothing was saved. Go back and shorten it.');
  }
  return statusCode < 500
    ? new CannotGoOn(
        statusCode,
        'That could not be read',
        'Nothing was saved. Go back and try again.',
      )
    : new CannotGoOn(500, 'That did not work', `Go back and try again. If it still fails, ${TELL}`);
}

export async function createOffice(
  services: Services,
  editorRoutes: OfficeRoute[],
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

  /** Runs before the body is read. Gives an answer only for someone who may not go on. */
  async function guard(
    who: OfficeRoute['who'],
    request: FastifyRequest,
  ): Promise<Outcome | undefined> {
    const isPost = request.method === 'POST';
    if (isPost && isFromElsewhere(request)) {
      throw new CannotGoOn(403, 'That came from another website', 'Nothing was changed.');
    }
    const person = await signIns.whoHas(request.headers.cookie ?? '');
    people.set(request, person);
    if (who === 'anyone') return undefined;
    if (!person) return redirect(signInHref(isPost ? cameFrom(request) : request.url, isPost));
    if (who === 'office' && person.role !== 'office') {
      if (request.routeOptions.url === '/office/') return redirect(WEBSITE_HREF);
      throw new CannotGoOn(
        403,
        'This is for the office only',
        'Editors do not see people’s forms.',
      );
    }
    if (isPost && receiver.alarms().some(({ name }) => /^data(base-damaged|-moved)$/.test(name))) {
      throw new CannotGoOn(503, 'Nothing can be saved just now', `Please ${TELL}`);
    }
    return undefined;
  }

  async function run(route: OfficeRoute, request: FastifyRequest): Promise<Outcome> {
    const person = people.get(request);
    const visit = {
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
      return route.handle({ ...visit, person: person!, memory: memoryOf(person!) });
    }
    const { cookie = '' } = request.headers;
    const caller = { address: request.ip ?? '', cookie, overHttps: isOverHttps(request) };
    return route.open({ ...visit, person, signIns, caller });
  }

  async function send(reply: FastifyReply, answer: Outcome): Promise<FastifyReply> {
    const person = people.get(reply.request);
    if (answer.kind === 'redirect') {
      if (person && answer.done) memoryOf(person).done = answer.done;
      if (answer.cookie) reply.header('set-cookie', answer.cookie);
      return reply.headers(officeHeaders()).redirect(answer.href, 303);
    }
    if (answer.kind === 'download') {
      const name = answer.fileName.replace(/[^\w.-]+/g, '-');
      reply.headers(officeHeaders()).type(answer.type);
      return reply
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(answer.body);
    }
    if (answer.kind === 'data') {
      return sendPage(
        reply.headers({ ...officeHeaders(), ...answer.headers }),
        answer.body,
        answer.type,
      );
    }
    const script = answer.script
      ? { src: answer.script, nonce: randomBytes(16).toString('hex') }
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
        title={answer.title}
        charity={(await site.manifest()).forms.contact.name}
        path={reply.request.url.split('?')[0]!}
        alarms={person || answer.status >= 500 ? alarms : []}
        done={person && memoryOf(person).takeDone()}
        demonstration={settings.demonstration}
      >
        {answer.content}
      </OfficePage>,
    );
    reply.code(answer.status).headers(officeHeaders(styles, script?.nonce));
    if (answer.refreshAfter) reply.header('refresh', answer.refreshAfter);
    return sendPage(reply, `<!DOCTYPE html>${html}`);
  }

  function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): unknown {
    const { status, heading, message } = problemFor(error);
    if (status === 500) {
      log(`The office failed at ${request.routeOptions.url ?? '/office/'} (${errorCode(error)}).`);
    }
    if (request.headers.accept === 'application/json') {
      return send(reply.code(status), json({ problem: message }));
    }
    return send(reply, page(heading, <Heading lead={message}>{heading}</Heading>, status));
  }

  const app = Fastify({
    trustProxy: settings.trustProxy.length > 0 && settings.trustProxy,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: sendProblem,
  });
  app.setErrorHandler(sendProblem);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(FORM_ENCODING, { parseAs: 'string' }, (_request, text, done) =>
    done(null, text),
  );
  app.addContentTypeParser(
    'application/octet-stream',
    { parseAs: 'buffer' },
    (_request, bytes, done) => done(null, bytes),
  );
  // On the whole application, so that a route or an address that says nothing is the office's only.
  app.addHook('onRequest', async (request, reply) => {
    const { who = request.is404 ? 'staff' : 'office' } = request.routeOptions
      .config as Partial<OfficeRoute>;
    const refusal = await guard(who, request);
    if (refusal) return send(reply, refusal);
    if (request.is404) throw notFound();
  });
  for (const route of [...ROUTES, ...editorRoutes]) {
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
