import type { ReactElement } from 'react';
import { CODE_DIGITS, CODE_MINUTES, CODES_AN_HOUR } from '@/lib/model/staff';
import { SIGN_IN_HREF } from '../shell/hrefs';
import { Button, Card, Field, Heading, Notice, PostForm } from '../shell/parts';

export interface SignInState {
  /** Asking for a code, typing the one just sent, or typing an address and a code together. */
  step: 'ask' | 'sent' | 'both';
  /** Missing until mail is set up. */
  codesGoTo?: 'inbox' | 'terminal';
  next: string;
  email?: string;
  why?: string | null;
  errors?: { email?: string; code?: string };
}

function leadFor({ step, codesGoTo, email }: SignInState): string {
  if (!codesGoTo) {
    return 'The website cannot send email yet. Ask whoever looks after it for a code.';
  }
  if (step === 'both') return 'Enter your email address and the code that you were given.';
  if (codesGoTo === 'terminal') return 'Codes appear in the window where the demonstration runs.';
  return step === 'ask'
    ? 'For the charity’s staff. We will email you a code, so there is no password.'
    : `If ${email} is on the staff list, we will email it a code. The code works for ${CODE_MINUTES} minutes.`;
}

export function SignInForm(state: SignInState): ReactElement {
  const { step, codesGoTo, next, email, why, errors = {} } = state;
  const here = `${SIGN_IN_HREF}?next=${encodeURIComponent(next)}`;
  return (
    <div className="narrow flow">
      {why === 'signed-out' && <Notice tone="good">You are signed out.</Notice>}
      {why === 'unsaved' && (
        <Notice tone="warning">
          You had been signed out, so that was not saved. Sign in, then do it again.
        </Notice>
      )}
      {why === 'mail-down' && (
        <Notice tone="bad">
          <strong>Email is not working just now, so no code was sent.</strong> Try again in a few
          minutes, or ask whoever looks after the website for a code.
        </Notice>
      )}
      <Card>
        <Heading lead={leadFor(state)}>{step === 'sent' ? 'Enter your code' : 'Sign in'}</Heading>
        <PostForm
          action={SIGN_IN_HREF}
          hidden={step === 'sent' ? { next, email, sent: 'yes' } : { next }}
        >
          {step !== 'sent' && (
            <Field
              name="email"
              label="Your email address"
              type="email"
              autoComplete="email"
              value={email}
              error={errors.email}
            />
          )}
          {step !== 'ask' && (
            <Field
              name="code"
              label="Code"
              hint={`${CODE_DIGITS} digits, or the long code`}
              className="code long-code"
              inputMode="numeric"
              autoComplete="one-time-code"
              autoFocus={step === 'sent'}
              error={errors.code}
            />
          )}
          <Button look="main">{step === 'ask' ? 'Send me a code' : 'Sign in'}</Button>
        </PostForm>
      </Card>
      {step === 'sent' && (
        <p className="quiet">
          Nothing after a minute? Look in your junk folder, and check the address. We send at most{' '}
          {CODES_AN_HOUR} codes an hour, so if you have had that many, use the long code in the
          newest email. Whoever looks after the website can also give you a code.
        </p>
      )}
      {codesGoTo && (
        <p className="row">
          {step === 'ask' ? (
            <a href={`${here}&have=code`}>I already have a code</a>
          ) : (
            <a href={here}>Get a new code</a>
          )}
        </p>
      )}
    </div>
  );
}

export function NobodyYet(): ReactElement {
  return (
    <div className="narrow">
      <Card>
        <Heading lead="Nobody can sign in yet. Forms that people send are kept safe meanwhile.">
          Set up the office
        </Heading>
        <p>Whoever looks after the website adds the first person, with this command:</p>
        <p>
          <code>npm run staff -- add EMAIL NAME</code>
        </p>
        <p>In an installed release, it is:</p>
        <p>
          <code>charity-site staff add EMAIL NAME</code>
        </p>
        <p>It prints a code to sign in with. After that, staff add each other here.</p>
      </Card>
    </div>
  );
}
