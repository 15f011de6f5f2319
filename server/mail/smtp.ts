import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer';
import { errorCode } from '../support/reporting';
import { MINUTE, SECOND } from '../support/time';

export interface Refusal {
  /** Whose fault: this address's for good, this message's for now, or the server's or settings'. */
  blame: 'address' | 'message' | 'server';
  /** Safe to log. */
  reason: string;
}

const REMEDIES: Record<string, string> = {
  EAUTH: 'check the user and password in SMTP_URL',
  ETLS: 'the mail server must offer TLS, with a valid certificate',
  'MAIL FROM': 'check that the mail account may send as MAIL_FROM',
  'RCPT TO': 'the recipient was not accepted',
  DATA: 'the message was not accepted',
};

function refusalFor(error: NodemailerError): Refusal {
  const { code = '', command = '', responseCode = 0 } = error;
  // A bad certificate comes as a plain socket error.
  const cause = code === 'ESOCKET' && /certificate/i.test(error.message) ? 'ETLS' : code;
  const remedy = REMEDIES[cause] ?? REMEDIES[command] ?? 'check SMTP_URL and the network';
  const reason = `${errorCode(error)}: ${remedy}`;
  // 530 asks us to log in, whichever command it answers.
  if (responseCode === 530) return { blame: 'server', reason: `530: ${REMEDIES.EAUTH}` };
  if (command === 'RCPT TO') return { blame: responseCode >= 500 ? 'address' : 'message', reason };
  return { blame: command === 'DATA' ? 'message' : 'server', reason };
}

/** Resolves to nothing once the mail server has taken the message. */
export async function sendMail(
  url: string,
  message: SendMailOptions,
  abandon: AbortSignal,
): Promise<Refusal | undefined> {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);
  // A server that answers a byte at a time would outlast every one of nodemailer's timeouts.
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  const deadline = setTimeout(abort, MINUTE);
  abandon.addEventListener('abort', abort);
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
    return refusalFor(error as NodemailerError);
  } finally {
    clearTimeout(deadline);
    abandon.removeEventListener('abort', abort);
  }
}
