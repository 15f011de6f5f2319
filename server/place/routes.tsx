/** /place/TOKEN. The token is the only proof of who is asking, so it goes in no log, referrer or cache. */
import type { Readable } from 'node:stream';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { ComponentProps, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { checkJoining } from '@/lib/forms/joining';
import { isJoiningFormDue, makeRequest } from '../enrolment/learner-steps';
import { hasLink } from '../enrolment/links';
import { StepRefused } from '../enrolment/take-step';
import type { FormPages } from '../forms/form-pages';
import { RateLimit } from '../forms/rate-limit';
import { FORM_ENCODING, readFormBody, readPost, type PostBody } from '../forms/read-post';
import type { Receiver } from '../forms/receiver';
import type { Settings } from '../settings';
import type { SiteSource } from '../site/live-site';
import { fontFaceIn, privateHeaders, readSheets, SITE_SHEETS } from '../site/private-pages';
import { sendPage } from '../site/send-page';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { errorCode, type Log } from '../support/reporting';
import { Frame, type View } from './Frame';
import { JoiningForm, NotSaved } from './JoiningForm';
import { PlacePage, Sorry } from './PlacePage';
import { hasTodaysQuestions, readRequest, storeJoiningForm, typedAnswers } from './posts';
import { voiceFor } from './voice';

const STYLES = readSheets([...SITE_SHEETS, 'components/forms/forms.css', 'server/place/place.css']);

interface Options {
  receiver: Receiver;
  site: SiteSource;
  pages: FormPages;
  settings: Settings;
  log: Log;
}

type Request = FastifyRequest<{ Params: { token: string }; Querystring: Record<string, unknown> }>;
type Shown = Pick<ComponentProps<typeof PlacePage>, 'news' | 'returned'>;

/** A link may come with the full stop after it, or be typed from paper with capitals and spaces. */
function recordFor({ submissions }: Store, { params }: Request): Submission | undefined {
  const record = submissions.withToken(params.token.toLowerCase().replace(/[^a-z\d]/g, ''));
  return record && hasLink(record) ? record : undefined;
}

function textFieldsOf(request: Request): Record<string, string> {
  const fields = Object.entries(readPost(request) ?? {});
  return Object.fromEntries(
    fields.filter((field): field is [string, string] => typeof field[1] === 'string'),
  );
}

/** It is relative, so that it works wherever the receiver is. It names the language, which must outlast the link. */
function hrefAgain({ query }: Request, { voice }: View, more: Record<string, string> = {}): string {
  const lang = voice.translation?.code ?? query.lang;
  return `?${new URLSearchParams({ ...(typeof lang === 'string' && { lang }), ...more })}`;
}

/** A Fastify plugin. */
export async function placeRoutes(app: FastifyInstance, options: Options): Promise<void> {
  const { receiver, site, pages, settings, log } = options;
  const wrongLinks = new RateLimit(settings.rateLimit);
  const posts = new RateLimit(settings.rateLimit);

  async function viewFor({ query }: Request, record?: Submission): Promise<View> {
    const manifest = await site.manifest();
    const voice = voiceFor(manifest, query.lang, record?.answers.language);
    return { site: manifest, voice, origin: await pages.origin() };
  }

  async function send(reply: FastifyReply, view: View, content: ReactNode): Promise<FastifyReply> {
    const font = view.voice.translation ? '' : fontFaceIn(await site.page('/').catch(() => ''));
    const styles = font + STYLES;
    reply.headers({ ...privateHeaders(styles), 'referrer-policy': 'no-referrer' });
    const page = (
      <Frame {...view} styles={styles} hasError={reply.statusCode >= 400}>
        {content}
      </Frame>
    );
    return sendPage(reply, `<!DOCTYPE html>${renderToStaticMarkup(page)}`);
  }

  async function sorry(
    request: Request,
    reply: FastifyReply,
    status: number,
  ): Promise<FastifyReply> {
    const view = await viewFor(request);
    const { say, formWords } = view.voice;
    const words =
      status === 404
        ? say('link_ended')
        : status === 429
          ? say('too_many_tries')
          : formWords.our_fault;
    const typed = textFieldsOf(request);
    // Others at the same address may have used up its tries, which must not cost anyone their answers.
    const form =
      status === 429 && typed.asked && view.site.joiningForm ? (
        <JoiningForm {...view} returned={{ typed }} action={hrefAgain(request, view)} />
      ) : (
        <NotSaved {...view} answers={typedAnswers(view.site, typed)} />
      );
    return send(
      reply.code(status),
      view,
      <Sorry {...view} words={words}>
        {form}
      </Sorry>,
    );
  }

  /** Once an address has had too many wrong tries, a right one is refused too, or it could go on guessing. */
  function withRecord(
    handle: (
      request: Request,
      reply: FastifyReply,
      record: Submission,
      view: View,
    ) => Promise<FastifyReply>,
  ): (request: Request, reply: FastifyReply) => Promise<FastifyReply> {
    return async (request, reply) => {
      await receiver.manifest();
      if (wrongLinks.isSpent(request.ip ?? '')) return sorry(request, reply, 429);
      const record = recordFor(receiver.store, request);
      if (record) return handle(request, reply, record, await viewFor(request, record));
      wrongLinks.count(request.ip ?? '');
      return sorry(request, reply, 404);
    };
  }

  function show(
    request: Request,
    reply: FastifyReply,
    record: Submission,
    view: View,
    shown: Shown,
  ): Promise<FastifyReply> {
    return send(
      reply,
      view,
      <PlacePage {...view} {...shown} record={record} action={hrefAgain(request, view)} />,
    );
  }

  const open = withRecord((request, reply, record, view) => {
    const word = request.query.joining === 'again' ? 'joining_already' : 'joining_thanks';
    const isThanked = record.joining && request.query.joining;
    return show(
      request,
      reply,
      record,
      view,
      isThanked ? { news: { words: view.voice.say(word) } } : {},
    );
  });

  const receive = withRecord(async (request, reply, record, view) => {
    const { say, formWords } = view.voice;
    const typed = textFieldsOf(request);
    // The record is read again each time, in case it changed while the write was waiting its turn.
    const showAgain = (status: number, shown: Shown = {}): Promise<FastifyReply> => {
      const current = recordFor(receiver.store, request);
      return current
        ? show(request, reply.code(status), current, view, { returned: { typed }, ...shown })
        : sorry(request, reply, 404);
    };
    const refuse = (status: number, words: ReactNode): Promise<FastifyReply> =>
      showAgain(status, { news: { words, isBad: true } });
    if (posts.count(request.ip ?? '') > 0) return refuse(429, formWords.too_many);
    if ((request.body as PostBody | undefined)?.tooLarge) return refuse(413, formWords.too_long);

    const said = readRequest(typed);
    if (!said && isJoiningFormDue(record, view.site)) {
      if (!hasTodaysQuestions(typed, view.site)) return refuse(409, say('joining_changed'));
      const { errors } = checkJoining(view.site.joiningForm ?? [], typed);
      if (Object.keys(errors).length > 0) return showAgain(422, { returned: { typed, errors } });
    }

    try {
      const joining = await receiver.write((store) =>
        store.commit(() => {
          const current = recordFor(store, request);
          if (!current) throw new StepRefused('The link has ended.');
          if (!said) return storeJoiningForm(store, current, view.site, typed);
          makeRequest(store, current, said);
          return undefined;
        }),
      );
      // A redirect would empty a joining form that is half filled in.
      if (said && typedAnswers(view.site, typed).length > 0) return await showAgain(200);
      return await reply
        .headers({ ...privateHeaders(), 'referrer-policy': 'no-referrer' })
        .redirect(hrefAgain(request, view, joining ? { joining } : {}), 303);
    } catch (error) {
      if (error instanceof StepRefused) return refuse(409, say('not_taken'));
      log(`What a learner sent could not be stored (${errorCode(error)}).`);
      return refuse(503, say('not_stored'));
    }
  });

  app.removeAllContentTypeParsers();
  app.addContentTypeParser(FORM_ENCODING, (_request: FastifyRequest, body: Readable) =>
    readFormBody(body),
  );
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const status = error.statusCode ?? 503;
    if (status >= 500) log(`A learner's page could not be shown (${errorCode(error)}).`);
    return sorry(request as Request, reply, status);
  });
  for (const path of ['/place/:token', '/place/:token/']) {
    app.get(path, open);
    app.post(path, receive);
  }
}
