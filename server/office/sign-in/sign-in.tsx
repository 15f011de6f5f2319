/** Signing in with a code, and signing out. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { asciiDigits, tidyLine } from '@/lib/forms/tidy';
import { CODE_DIGITS, CODE_MINUTES, LONG_CODE_DIGITS, type Role } from '@/lib/model/staff';
import { fromUs, plainText } from '@/server/mail/messages';
import { isSignInAddress, signInAddress } from '@/server/store/staff';
import { errorCode } from '@/server/support/reporting';
import { LAUNCH_HREF, safeNext, SIGN_IN_HREF } from '../shell/hrefs';
import {
  isSettingUp,
  page,
  redirect,
  type OfficeResponse,
  type OfficeRoute,
  type PublicRequest,
} from '../shell/route';
import { cookieHeader } from '../shell/sign-ins';
import { NobodyYet, SignInForm, type SignInState } from './SignInForm';

/** This is longer than checking a code takes, so that the wait does not show whether there was one. */
const REFUSAL_MS = 300;

/** This cookie tells the browser that asked for a code from any other, so that each has its own tries. */
const BROWSER = 'office-browser';

function browserOf({ caller }: PublicRequest): string | undefined {
  return RegExp(`\\b${BROWSER}=([\\da-f-]{36})`).exec(caller.cookie)?.[1];
}

/** This goes straight to the mail server, since a code that waited its turn in the outbox would come too late. */
async function sendCode(request: PublicRequest, email: string, browser: string): Promise<void> {
  const { staff, signIns, receiver, settings, manifest, log } = request;
  const person = staff.find(email);
  const code = person && (await signIns.codes.forMail(person, browser));
  if (!person || !code) return;
  if (!receiver.directMail) log(`The demonstration's new code is ${code.short}`);
  const failure = await receiver.directMail?.send({
    ...fromUs(settings, manifest),
    to: { name: person.name, address: person.email },
    subject: 'Your code for the office',
    text: plainText([
      [`Your code is ${code.short}`],
      [`Type it on the page where you asked for it. It works once, for ${CODE_MINUTES} minutes.`],
      ['If it is refused, use this long code instead. It works for an hour.', code.long],
      ['Never tell either to anyone. If you did not ask for them, you need do nothing.'],
    ]),
  });
  if (!failure) return signIns.codes.sent(person, code);
  log(`A sign-in code could not be mailed (${failure.reason}). "staff code" prints one.`);
  await signIns.codes.notSent(code);
}

/** The answer is the same whether or not the address is on the staff. */
async function askForCode(request: PublicRequest, email: string): Promise<OfficeResponse> {
  const { receiver, manifest, caller, log } = request;
  const isMailWorking = await receiver.directMail?.isWorking(new URL(manifest.url).hostname);
  if (isMailWorking === false) return show(request, { step: 'ask', email, why: 'mail-down' });
  const browser = browserOf(request) ?? randomUUID();
  // The code is sent after the answer has gone, so that the answer is no quicker for a stranger.
  sleep(50)
    .then(() => sendCode(request, email, browser))
    .catch((error) => log(`A sign-in code could not be made (${errorCode(error)}).`));
  const cookie = cookieHeader(`${BROWSER}=${browser}`, caller.overHttps);
  return { ...show(request, { step: 'sent', email }), cookie };
}

function codesGoTo({ settings }: PublicRequest): SignInState['codesGoTo'] {
  if (settings.smtpUrl) return 'inbox';
  return settings.demonstration ? 'terminal' : undefined;
}

function show(
  request: PublicRequest,
  state: Partial<SignInState>,
  status?: number,
): OfficeResponse {
  if (request.staff.all().length === 0) return page('Set up the office', <NobodyYet />, status);
  const next = safeNext(request.form.get('next') ?? request.query.get('next'));
  const step = codesGoTo(request) ? (state.step ?? 'ask') : 'both';
  const form = <SignInForm {...state} next={next} step={step} codesGoTo={codesGoTo(request)} />;
  return page('Sign in', form, status);
}

/** Before the launch, and before any form has come, To do would be empty. An editor has no To do. */
function firstPage(request: PublicRequest, role: Role, next: string): string {
  const isEmpty = isSettingUp(request) && request.store.submissions.lastId() === 0;
  return role === 'office' && isEmpty && next === '/office/' ? LAUNCH_HREF : next;
}

async function signIn(request: PublicRequest): Promise<OfficeResponse> {
  const { form, staff, signIns, caller } = request;
  const email = signInAddress(tidyLine(form.get('email') ?? ''));
  const code = asciiDigits(tidyLine(form.get('code') ?? '')).replace(/[\s\p{Pd}]/gu, '');
  const isAsking = !form.has('code') && codesGoTo(request);
  const step = isAsking ? 'ask' : form.has('sent') ? 'sent' : 'both';
  const refuse = (errors: SignInState['errors']): OfficeResponse =>
    show(request, { step, email, errors }, 422);

  if (!isSignInAddress(email)) return refuse({ email: 'Enter an address like name@example.org.' });
  if (isAsking) return askForCode(request, email);
  if (!/^\d+$/.test(code) || ![CODE_DIGITS, LONG_CODE_DIGITS].includes(code.length)) {
    return refuse({
      code: `Enter the ${CODE_DIGITS} digits of your code, or all ${LONG_CODE_DIGITS} of the long one.`,
    });
  }
  const pause = sleep(REFUSAL_MS);
  const person = staff.find(email);
  if (person && (await signIns.codes.use(person, code, browserOf(request) ?? ''))) {
    const cookie = await signIns.start(person, caller.overHttps);
    return {
      kind: 'redirect',
      href: firstPage(request, person.role, safeNext(form.get('next'))),
      cookie,
    };
  }
  await pause;
  return refuse({
    code: 'That code is wrong, or no longer works. Check it, or try the long code that came with it.',
  });
}

export const signInAndOutRoutes: OfficeRoute[] = [
  {
    method: 'GET',
    path: SIGN_IN_HREF,
    who: 'anyone',
    open(request) {
      const { person, query } = request;
      if (person) return redirect(safeNext(query.get('next')));
      return show(request, { step: query.has('have') ? 'both' : 'ask', why: query.get('why') });
    },
  },
  { method: 'POST', path: SIGN_IN_HREF, who: 'anyone', open: signIn },
  {
    method: 'POST',
    path: '/office/sign-out',
    who: 'anyone',
    async open({ signIns, caller }) {
      const cookie = await signIns.end(caller.cookie, caller.overHttps);
      return { kind: 'redirect', href: `${SIGN_IN_HREF}?why=signed-out`, cookie };
    },
  },
  {
    method: 'GET',
    path: '/office/welcome',
    who: 'staff',
    handle: () => redirect('/office/'),
  },
];
