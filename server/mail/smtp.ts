import {
  createTransport,
  type NodemailerError,
  type SendMailOptions,
  type Transporter,
} from 'nodemailer';
import { MINUTE, SECOND } from '../support/time';
import { smtpFailureOf, type SmtpFailure } from './smtp-failures';

export interface Message extends SendMailOptions {
  /** The name to greet the mail server with. Some refuse nodemailer's own choice, [127.0.0.1]. */
  siteHost: string;
}

function transportFor(url: string, siteHost: string): Transporter {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);
  return createTransport({
    url,
    name: siteHost,
    // Neither the password nor anyone's answers may cross a network in the clear.
    requireTLS: !isLocal,
    // A mail server on this machine usually has a self-made certificate.
    tls: { rejectUnauthorized: !isLocal },
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: MINUTE,
    socketCloseTimeout: SECOND,
  });
}

/** Connects and logs in, but sends nothing. Resolves to nothing if that works. */
export function tryMailServer(url: string, siteHost: string): Promise<SmtpFailure | undefined> {
  return transportFor(url, siteHost)
    .verify()
    .then(() => undefined, smtpFailureOf);
}

/** Resolves to nothing once the mail server has taken the message. */
export async function sendMail(
  url: string,
  { siteHost, ...message }: Message,
  abandon?: AbortSignal,
): Promise<SmtpFailure | undefined> {
  // A server that answers a byte at a time would outlast every one of nodemailer's timeouts.
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  const deadline = setTimeout(abort, MINUTE);
  abandon?.addEventListener('abort', abort);
  try {
    await transportFor(url, siteHost).sendMail({ ...message, signal: attempt.signal });
    return undefined;
  } catch (error) {
    return smtpFailureOf(error as NodemailerError);
  } finally {
    clearTimeout(deadline);
    abandon?.removeEventListener('abort', abort);
  }
}
