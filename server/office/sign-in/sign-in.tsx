/** Signing in with a code, and signing out. */
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CODE_DIGITS, CODE_MINUTES } from '@/lib/model/staff';
import { RateLimit } from '@/server/forms/rate-limit';
import { ourMailbox } from '@/server/mail/messages';
import { sendMail } from '@/server/mail/smtp';
import { isSignInAddress, signInAddress } from '@/server/store/staff';
import { errorCode, plural } from '@/server/support/reporting';
import { HOUR } from '@/server/support/time';
import { safeNext, SIGN_IN_HREF } from '../shell/hrefs';
import {
  page,
  redirect,
  type OfficeResponse,
  type OfficeRoute,
  type PublicRequest,
} from '../shell/route';
import type { SignIns } from '../shell/sign-ins';
import { NobodyYet, SignInForm, type SignInState } from './SignInForm';

/** This is longer than checking a code takes, so that the wait does not show whether there was one. */
const REFUSAL_MS = 300;

const limits = new WeakMap<SignIns, Record<'caller' | 'inbox', RateLimit>>();

/** Gives the seconds that the caller must wait. A stranger's address is counted like any other. */
function waitFor({ signIns, caller }: PublicRequest, askingFor?: string): number {
  if (!limits.has(signIns)) {
    limits.set(signIns, { caller: new RateLimit(30), inbox: new RateLimit(5, HOUR) });
  }
  const limit = limits.get(signIns)!;
  const inbox = askingFor && createHash('sha256').update(askingFor).digest('hex');
  return limit.caller.count(caller.address) || (inbox ? limit.inbox.count(inbox) : 0);
}

/** This goes straight to the mail server, since a code that waited its turn in the outbox would come too late. */
async function sendCode(request: PublicRequest, email: string): Promise<void> {
  const { staff, signIns, settings, manifest, log } = request;
  const person = staff.find(email);
  if (!person) return;
  const code = await signIns.newCode(person);
  if (!settings.smtpUrl) return log(`The demonstration's new code is ${code}`);
  const failure = await sendMail(settings.smtpUrl, {
    from: ourMailbox(settings, manifest),
    to: { name: person.name, address: person.email },
    headers: { 'Auto-Submitted': 'auto-generated' },
    subject: 'Your code for the office',
    text:
      `Your code is ${code}\n\n` +
      `Type it on the page where you asked for it. It works once, for ${CODE_MINUTES} minutes.\n\n` +
      'Never tell it to anyone. If you did not ask for it, you need do nothing.\n',
  });
  if (failure) {
    log(`A sign-in code could not be mailed (${failure.reason}). "staff code" prints one.`);
  }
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

async function signIn(request: PublicRequest): Promise<OfficeResponse> {
  const { form, signIns, caller, log } = request;
  const email = signInAddress(form.get('email') ?? '');
  const code = (form.get('code') ?? '').replace(/[\s-]/g, '');
  const asking = !form.has('code') && codesGoTo(request);
  const step = asking ? 'ask' : form.has('sent') ? 'sent' : 'both';
  const refuse = (status: number, errors: SignInState['errors']): OfficeResponse =>
    show(request, { step, email, errors }, status);

  if (!isSignInAddress(email))
    return refuse(422, { email: 'Enter an address like name@example.org.' });
  const wait = waitFor(request, asking ? email : undefined);
  if (wait > 0) {
    const words = `There have been too many tries. Wait ${plural(Math.ceil(wait / 60), 'minute')}.`;
    return refuse(429, asking ? { email: words } : { code: words });
  }
  if (asking) {
    // The code is sent after the answer has gone, so that the answer is no quicker for a stranger.
    sleep(50)
      .then(() => sendCode(request, email))
      .catch((error) => log(`A sign-in code could not be made (${errorCode(error)}).`));
    return show(request, { step: 'sent', email });
  }
  if (!RegExp(`^\\d{${CODE_DIGITS}}$`).test(code)) {
    return refuse(422, { code: `Enter the ${CODE_DIGITS} digits of your code.` });
  }
  const pause = sleep(REFUSAL_MS);
  const cookie = await signIns.start(email, code, caller.overHttps);
  if (cookie) return { kind: 'redirect', href: safeNext(form.get('next')), cookie };
  await pause;
  return refuse(422, {
    code: 'That code is wrong, or no longer works. Check it, or get a new one.',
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
