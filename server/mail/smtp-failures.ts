/** What a mail server's refusal means. Its own words are never passed on: they quote addresses. */
import type { NodemailerError } from 'nodemailer';
import { errorCode } from '../support/reporting';

export interface SmtpFailure {
  blame:
    /** The recipient does not exist. */
    | 'address'
    /** The recipient cannot take mail for now. */
    | 'mailbox'
    /** The server objects to this one mail. */
    | 'message'
    /** It let us in, but will not send for us. */
    | 'sending'
    /** No mail at all can go. */
    | 'server';
  /** The codes, and what to do. Safe to log. */
  reason: string;
  /** True if the server gave no reply, so that trying again cannot annoy it. */
  isUnreachable: boolean;
}

type Meaning = [SmtpFailure['blame'], string];

const PASSWORD: Meaning = ['server', 'check the user and password in SMTP_URL'];
const FROM = 'check that the mail account may send as MAIL_FROM';

/** Replies that mean one thing, whichever command they answer. */
const KNOWN: Record<string, Meaning> = {
  '5.7.30': [
    'server',
    'Microsoft 365 does not take a password for sending mail, so no password will work. Use a ' +
      'mail-sending service or a connector, as in "Set up mail" in docs/running.md',
  ],
  '5.7.139': [
    'server',
    'Microsoft 365 refused the sign-in, usually because password sign-in is off. Ask your ' +
      'administrator about Authenticated SMTP for this mailbox, or use a mail-sending service',
  ],
  '5.2.252': [
    'sending',
    'Microsoft 365 will not let this account send as MAIL_FROM. Set MAIL_FROM to the ' +
      'address of the account, or give the account "Send as" permission',
  ],
  '5.7.9': ['server', 'this account needs an app password in SMTP_URL, not its usual password'],
};

/** Of RFC 3463's codes, those about the destination. X.1.7 and X.1.8 are about the sender. */
const RECIPIENT_CODE = /^\d\.(1\.(1|2|3|6|10)|2\.[12])$/;
const ABOUT_US =
  /sender|from|relay|auth|log.?in|polic|spam|block|listed|denied|permit|limit|quota/i;

function atRecipient(
  { responseCode = 0, response = '' }: NodemailerError,
  status?: string,
): Meaning {
  const isTheirs = status
    ? RECIPIENT_CODE.test(status)
    : [450, 550, 551].includes(responseCode) && !ABOUT_US.test(response.replace(/\S*@\S*/g, ''));
  if (!isTheirs) return ['sending', `the mail server will not pass our mail on; ${FROM}`];
  // A full mailbox may be emptied.
  const isFinal = responseCode >= 500 && status !== '5.2.2';
  return [isFinal ? 'address' : 'mailbox', 'the recipient was not accepted'];
}

function meaningOf(error: NodemailerError, status?: string): Meaning {
  const { code, command, responseCode = 0, message } = error;
  const known = KNOWN[status ?? ''];
  if (known) return known;
  // A bad certificate, or smtps:// on a plain port, comes as a socket error.
  if (code === 'ETLS' || (code === 'ESOCKET' && /certificate|SSL/i.test(message))) {
    return [
      'server',
      'the mail server must offer TLS, with a valid certificate. Use smtps:// for port 465, and smtp:// for 587',
    ];
  }
  // 530 asks us to log in, and 421 to go away, whichever command they answer.
  if (code === 'EAUTH' || responseCode === 530) return PASSWORD;
  if (responseCode === 421) return ['server', 'the mail server is busy or closing'];
  if (command === 'MAIL FROM') return ['server', FROM];
  if (command === 'RCPT TO') return atRecipient(error, status);
  if (command === 'DATA')
    return [responseCode >= 500 ? 'message' : 'sending', 'the message was not accepted'];
  if (code === 'EENVELOPE') return ['message', 'an address cannot be used for mail'];
  return ['server', 'check SMTP_URL and the network'];
}

export function smtpFailureOf(error: NodemailerError): SmtpFailure {
  const status = /^\d{3}[ -]([45]\.\d{1,3}\.\d{1,3})\b/.exec(error.response ?? '')?.[1];
  const [blame, remedy] = meaningOf(error, status);
  const reason = `${[errorCode(error), status].filter(Boolean).join(' ')}: ${remedy}`;
  return { blame, reason, isUnreachable: !error.responseCode };
}
