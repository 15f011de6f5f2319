/** /place/TOKEN. The token is the only proof of who is asking, so it goes in no log, referrer or cache. */
import type { Readable } from 'node:stream';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { ComponentProps, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { checkJoining } from '@/lib/forms/joining';
import {
  isJoiningFormDue,
  makeRequest,
  saveJoiningForm,
  takeBackCannotCome,
  THE_LEARNER,
} from '../enrolment/learner-steps';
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
import { checksumOf } from '../support/checksum';
import { errorCode, type Log } from '../support/reporting';
import { Frame, type View } from './Frame';
import { JoiningForm } from './JoiningForm';
import { PlacePage, Sorry } from './PlacePage';
import { voiceFor } from './voice';

const STYLES = readSheets([...SITE_SHEETS, 'components/forms/forms.css', 'server/place/place.css']);

const SAYINGS = ['accept', 'cannot_come', 'can_come', 'call_me'] as const;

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

/** It is relative, so that it works wherever the receiver is. */
function hrefAgain({ query: { lang } }: Request, more: Record<string, string> = {}): string {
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
    const form = status === 429 && typed.asked && view.site.joiningForm && (
      <JoiningForm {...view} returned={{ typed }} action={hrefAgain(request)} />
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
      <PlacePage {...view} {...shown} record={record} action={hrefAgain(request)} />,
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
    const refuse = (status: number, words: ReactNode): Promise<FastifyReply> =>
      show(request, reply.code(status), record, view, {
        news: { words, isBad: true },
        returned: { typed },
      });
    if (posts.count(request.ip ?? '') > 0) return refuse(429, formWords.too_many);
    if ((request.body as PostBody | undefined)?.tooLarge) return refuse(413, formWords.too_long);

    const said = SAYINGS.find((each) => each === typed.say);
    const { answers, errors } = checkJoining(view.site.joiningForm ?? [], typed);
    if (!said && isJoiningFormDue(record, view.site)) {
      if (typed.asked !== checksumOf(view.site.joiningForm))
        return refuse(409, say('joining_changed'));
      if (Object.keys(errors).length > 0)
        return show(request, reply.code(422), record, view, { returned: { typed, errors } });
    }

    /** Gives what the next page is to say. The record is read again, in case it changed during the wait. */
    function store(inside: Store): Record<string, string> {
      const current = recordFor(inside, request);
      if (!current) throw new StepRefused('The link has ended.');
      if (said) {
        if (said === 'can_come') takeBackCannotCome(inside, current);
        else makeRequest(inside, current, said);
        return {};
      }
      // A link can be forwarded, so it never changes answers that have been given.
      if (current.joining) return { joining: 'again' };
      if (!isJoiningFormDue(current, view.site) || !isJoiningFormDue(record, view.site))
        throw new StepRefused('It is not due.');
      saveJoiningForm(inside, { reference: current.reference, who: THE_LEARNER }, answers);
      return { joining: 'sent' };
    }
    try {
      const next = await receiver.write((inside) => inside.commit(() => store(inside)));
      // A redirect would empty a joining form that is half filled in.
      if (said && view.site.joiningForm?.some(({ name }) => typed[name]))
        return await show(request, reply, recordFor(receiver.store, request) ?? record, view, {
          returned: { typed },
        });
      return await reply
        .headers({ ...privateHeaders(), 'referrer-policy': 'no-referrer' })
        .redirect(hrefAgain(request, next), 303);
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
