import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { until } from './until';

export interface ReceivedMail {
  /** The envelope's recipients: who really gets it, whatever the headers say. */
  to: string[];
  subject: string;
  text: string;
  replyTo?: string;
  messageId: string;
  raw: string;
  /** The name that the client gave in its EHLO. */
  greeting: string;
}

export type SmtpPhase = 'login' | 'sender' | 'recipient' | 'message';

export interface TestSmtp {
  /** For SMTP_URL. */
  url: string;
  port: number;
  mails: ReceivedMail[];
  /** Replace it to refuse: give an SMTP code or a whole reply, or undefined to accept. */
  refuse: (phase: SmtpPhase, address: string) => number | string | undefined;
  waitForMails: (count: number) => Promise<ReceivedMail[]>;
  stop: () => Promise<void>;
}

/** Like a provider's: no log-in before TLS, and no mail before a log-in. */
interface Strict {
  host: string;
  password: string;
  key: Buffer;
  cert: Buffer;
  /** TLS from the first byte, not by STARTTLS. */
  secure: boolean;
}

/** A real mail server on loopback. Give the port of a stopped one to bring it back. */
export async function startSmtp(port = 0, strict?: Strict): Promise<TestSmtp> {
  const host = strict?.host ?? '127.0.0.1';
  function verdict(phase: SmtpPhase, address = '') {
    const reply = smtp.refuse(phase, address);
    if (!reply) return undefined;
    // Real servers quote the address too, which must not reach a log.
    const text = `${String(reply).slice(4) || 'Refused'} <${address}>`;
    return Object.assign(new Error(text), { responseCode: parseInt(String(reply)) });
  }

  const server = new SMTPServer({
    ...(strict ?? { disabledCommands: ['STARTTLS'], authOptional: true, allowInsecureAuth: true }),
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      done(verdict('login'), { user: (!strict || password === strict.password) && username }),
    onMailFrom: ({ address }, _session, done) => done(verdict('sender', address)),
    onRcptTo: ({ address }, _session, done) => done(verdict('recipient', address)),
    async onData(stream, session, done) {
      const to = session.envelope.rcptTo.map(({ address }) => address);
      const raw = Buffer.concat(await stream.toArray()).toString();
      const { subject, text, replyTo, messageId } = await simpleParser(raw);
      const refusal = verdict('message', to[0]);
      if (!refusal) {
        const mail = { to, subject, text, replyTo: replyTo?.value[0].address, messageId, raw };
        smtp.mails.push({ ...mail, greeting: session.hostNameAppearsAs });
      }
      done(refusal);
    },
  });
  // Some tests kill the client in the middle of a message.
  server.on('error', () => {});
  await new Promise<void>((resolve) => server.listen(port, host, resolve));

  const smtp: TestSmtp = {
    url: `${strict?.secure ? 'smtps' : 'smtp'}://${host}:${server.server.address().port}`,
    port: server.server.address().port,
    mails: [],
    refuse: () => undefined,
    async waitForMails(count) {
      await until(() => smtp.mails.length >= count);
      return smtp.mails;
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  return smtp;
}
