import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer';
import { MINUTE, SECOND } from '../support/time';
import { smtpFailureOf, type SmtpFailure } from './smtp-failures';

/** Resolves to nothing once the mail server has taken the message. */
export async function sendMail(
  url: string,
  message: SendMailOptions,
  abandon?: AbortSignal,
): Promise<SmtpFailure | undefined> {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);
  // A server that answers a byte at a time would outlast every one of nodemailer's timeouts.
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  const deadline = setTimeout(abort, MINUTE);
  abandon?.addEventListener('abort', abort);
  try {
    await createTransport({
      url,
      // Neither the password nor anyone's answers may cross a network in the clear.
      requireTLS: !isLocal,
      // A mail server on this machine usually has a self-made certificate.
      tls: { rejectUnauthorized: !isLocal },
      connectionTimeout: 15 * SECOND,
      greetingTimeout: 15 * SECOND,
      socketCloseTimeout: SECOND,
    }).sendMail({ ...message, signal: attempt.signal });
    return undefined;
  } catch (error) {
    return smtpFailureOf(error as NodemailerError);
  } finally {
    clearTimeout(deadline);
    abandon?.removeEventListener('abort', abort);
  }
}
