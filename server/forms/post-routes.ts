import type { Readable } from 'node:stream';
import cors from '@fastify/cors';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { chosenClass, classesOf } from '@/lib/forms/classes';
import {
  CHECKED,
  CLASSES_OF,
  fieldsOf,
  FORM_NAMES,
  FORMS,
  HONEYPOT,
  SUBMISSION_ID,
} from '@/lib/forms/definitions';
import { asChecked, doubtsAbout } from '@/lib/forms/doubts';
import { failureFor } from '@/lib/forms/failure';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { validate, type Answers, type Errors } from '@/lib/forms/validate';
import type { SiteManifest } from '@/lib/model/manifest';
import { pageOrigins, type Settings } from '../settings';
import type { SiteSource } from '../site/live-site';
import { sendPage } from '../site/send-page';
import { errorCode, type Log } from '../support/reporting';
import { circumstancesOf } from './circumstances';
import { formHref, thanksHref, type FormPages, type Query } from './form-pages';
import type { Intake } from './intake';
import { settingsFor, withLanguageNamed } from './language';
import { RateLimit } from './rate-limit';
import {
  browserIdOf,
  FORM_ENCODING,
  isNative,
  LARGEST_POST,
  readFormBody,
  readPost,
  type PostBody,
} from './read-post';

interface Options {
  site: SiteSource;
  pages: FormPages;
  intake: Intake;
  /** As `site.manifest`, but the database has first been given its courses and classes. */
  manifest: () => Promise<SiteManifest>;
  settings: Settings;
  log: Log;
}

interface Verdict {
  status: number;
  reference?: string;
  answers?: Answers;
  errors?: Errors;
  doubts?: Errors;
  /** Whether the application's class is full. */
  waitingList?: boolean;
  /** Whether its class can no longer be applied for. */
  classClosed?: boolean;
}

const REFUSALS: Record<number, string> = {
  400: 'The body must be a JSON object or form encoding, in UTF-8.',
  413: 'The body must be 64 KB or less.',
  415: `The content type must be application/json, text/plain or ${FORM_ENCODING}.`,
  429: 'Too many posts have come from this address. Try again later.',
  503: 'It could not be stored. Try again later.',
};

/** The errors for a post that was too large to read whole, or undefined if no one answer is to blame. */
function lengthErrors(form: FormName, answers: Answers, errors: Errors): Errors | undefined {
  const long = fieldsOf(form).find(
    (field) => 'limit' in field && [...answers[field.name]!].length > field.limit,
  );
  const warning = 'That was too long to send, so its end may be missing.';
  return long && { ...errors, [long.name]: `${warning} ${errors[long.name]}` };
}

/** A form that comes back keeps these, so that it is neither queried nor stored a second time. */
function hiddenFieldsOf(fields: Record<string, unknown>): Answers {
  const checked = fields[CHECKED];
  return {
    [CHECKED]: typeof checked === 'string' ? checked : '',
    [SUBMISSION_ID]: browserIdOf(fields) ?? '',
  };
}

/**
 * With no script, the form shows only the classes of the course that it came with. If the visitor
 * has since chosen another course that has classes, they have not yet been asked about those.
 */
function classDoubt(
  fields: Record<string, unknown>,
  answers: Answers,
  settings: FormSettings,
): Errors {
  const wasAsked = fields.class !== undefined && !showedAnotherCourse(fields, answers, settings);
  if (wasAsked || classesOf(answers.coursename, settings).length === 0) return {};
  return {
    class: `Which date suits you for ${answers.coursename}? Choose a class, or “Any date”.`,
  };
}

function showedAnotherCourse(
  fields: Record<string, unknown>,
  answers: Answers,
  { classes = [] }: FormSettings,
): boolean {
  if (fields[CLASSES_OF]) return fields[CLASSES_OF] !== fields.coursename;
  // A page from an earlier release lists every course's classes.
  return classes.some(
    ({ name, course }) => name === answers.class && course !== answers.coursename,
  );
}

/** Where a post with no script goes once it is stored. Nothing that was typed is in it. */
function sentHref(form: FormName, settings: FormSettings, verdict: Verdict): string {
  const query = `?reference=${verdict.reference}`;
  const page = settings.translation ? `&page=${settings.translation.code}` : '';
  if (form === 'callback') return FORMS[form].route + query + page;
  if (form === 'enquiry') return thanksHref(form) + query;
  const { coursename = '', class: className } = verdict.answers!;
  const chosen = new URLSearchParams({
    course: coursename,
    ...(chosenClass(verdict.answers!, settings) && { class: className }),
    ...(verdict.waitingList && { list: 'waiting' }),
    ...(verdict.classClosed && { list: 'closed' }),
  });
  return `${thanksHref(form)}${query}&${chosen}`;
}

/** A Fastify plugin: the address that each form posts to. */
export async function postRoutes(app: FastifyInstance, options: Options): Promise<void> {
  const { site, pages, intake, settings, log } = options;
  const rateLimit = new RateLimit(settings.rateLimit);

  async function judge(
    form: FormName,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<Verdict> {
    const wait = rateLimit.count(request.ip ?? '');
    const fields = readPost(request);
    const manifest = await options.manifest();
    // The answers are checked even when over the limit, so that the page can give the answers back.
    const { answers, errors } = validate(form, fields ?? {}, manifest.forms.options);
    if (wait > 0) {
      reply.header('retry-after', wait);
      return { status: 429, answers };
    }
    if ((request.body as PostBody | undefined)?.tooLarge) {
      return { status: 413, answers, errors: lengthErrors(form, answers, errors) };
    }
    if (!fields) return { status: 400 };
    if (Object.keys(errors).length > 0) return { status: 422, answers, errors };
    // Only the page's own form has this field, so no other post is ever kept waiting.
    const checked = isNative(request) && fields[CHECKED];
    if (typeof checked === 'string') {
      const doubts = {
        ...classDoubt(fields, answers, manifest.forms),
        ...doubtsAbout(answers, checked),
      };
      if (showedAnotherCourse(fields, answers, manifest.forms)) delete answers.class;
      if (Object.keys(doubts).length > 0) {
        return { status: 422, doubts, answers: { ...answers, [CHECKED]: asChecked(answers) } };
      }
    }

    const spam = Boolean(fields[HONEYPOT]);
    const post = {
      form,
      answers: withLanguageNamed(answers, manifest),
      spam,
      browserId: browserIdOf(fields),
    };
    const circumstances = circumstancesOf(answers, manifest);
    const received = await intake.add({ ...post, ...circumstances });
    if (!received) return { status: 503, answers };
    const { classFlag } = circumstances;
    return {
      status: received.repeat ? 200 : 201,
      reference: received.reference,
      answers,
      waitingList: classFlag === 'full',
      classClosed: classFlag !== undefined && classFlag !== 'full',
    };
  }

  async function answer(
    form: FormName,
    reply: FastifyReply,
    verdict: Verdict,
  ): Promise<FastifyReply> {
    const { status, reference, answers, errors, doubts } = verdict;
    reply.code(status).header('cache-control', 'no-store');
    if (!isNative(reply.request)) {
      return reply.send(
        status in REFUSALS
          ? { error: REFUSALS[status] }
          : {
              reference,
              errors,
              waiting_list: verdict.waitingList || undefined,
              class_closed: verdict.classClosed || undefined,
            },
      );
    }
    const page = (reply.request.query as Query).page ?? answers?.language;
    const forms = settingsFor(form, await site.manifest(), page);
    if (reference) return reply.redirect(sentHref(form, forms, verdict), 303);
    const failure = errors || doubts ? undefined : failureFor(status);
    // With `no-store`, Back is the browser's own error page. No address leads to this copy, and no
    // proxy keeps it: only Back in the same tab shows it, as Back shows any form's answers.
    reply.header('cache-control', 'private, no-cache');
    const kept = { ...hiddenFieldsOf(readPost(reply.request) ?? {}), ...answers };
    return sendPage(reply, await pages.returned(form, forms, kept, { errors, doubts, failure }));
  }

  await app.register(cors, {
    origin: async (origin?: string) =>
      pageOrigins(settings, await site.manifest()).includes(origin ?? ''),
    methods: ['POST'],
    // The browser keeps this answer, which saves a round trip on a second try.
    maxAge: 7200,
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    // A browser sends JSON as text/plain in no-cors mode.
    ['application/json', 'text/plain'],
    { parseAs: 'buffer', bodyLimit: LARGEST_POST },
    (_request, bytes, done) => done(null, { bytes }),
  );
  app.addContentTypeParser(FORM_ENCODING, (_request: FastifyRequest, body: Readable) =>
    readFormBody(body),
  );

  for (const form of FORM_NAMES) {
    const errorHandler = (error: FastifyError, _request: unknown, reply: FastifyReply): unknown => {
      const status = error.statusCode ?? 503;
      if (status >= 500) log(`A form could not be handled (${errorCode(error)}).`);
      return answer(form, reply, { status });
    };
    // The live preview adds a slash to every address.
    for (const path of [FORMS[form].route, `${FORMS[form].route}/`]) {
      app.post(path, { errorHandler }, async (request, reply) =>
        answer(form, reply, await judge(form, request, reply)),
      );
      // This is in the address bar after a form comes back, so it gets reloaded and bookmarked.
      app.get<{ Querystring: Query }>(path, async ({ query }, reply) => {
        const forms = settingsFor(form, await site.manifest(), query.page);
        const thanks = form === 'callback' && (await pages.callbackThanks(forms, query));
        if (thanks) return sendPage(reply.header('cache-control', 'no-store'), thanks);
        return reply.redirect((await pages.origin()) + formHref(form, forms), 303);
      });
    }
  }
}
