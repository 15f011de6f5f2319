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
}

export type Stage = 'login' | 'sender' | 'recipient' | 'message';

export interface TestSmtp {
  /** For SMTP_URL. */
  url: string;
  port: number;
  mails: ReceivedMail[];
  /** Replace it to refuse: give an SMTP code, or undefined to accept. */
  refuse: (stage: Stage, address: string) => number | undefined;
  waitForMails: (count: number) => Promise<ReceivedMail[]>;
  stop: () => Promise<void>;
}

/** A real mail server on loopback. Give the port of a stopped one to bring it back. */
export async function startSmtp(port = 0): Promise<TestSmtp> {
  function verdict(stage: Stage, address = '') {
    const responseCode = smtp.refuse(stage, address);
    // Real servers quote the address too, which must not reach a log.
    return responseCode && Object.assign(new Error(`Refused <${address}>`), { responseCode });
  }

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username }, _session, done) => done(verdict('login'), { user: username }),
    onMailFrom: ({ address }, _session, done) => done(verdict('sender', address)),
    onRcptTo: ({ address }, _session, done) => done(verdict('recipient', address)),
    async onData(stream, session, done) {
      const to = session.envelope.rcptTo.map(({ address }) => address);
      const raw = Buffer.concat(await stream.toArray()).toString();
      const { subject, text, replyTo, messageId } = await simpleParser(raw);
      const refusal = verdict('message', to[0]);
      if (!refusal) {
        smtp.mails.push({ to, subject, text, replyTo: replyTo?.value[0].address, messageId, raw });
      }
      done(refusal);
    },
  });
  // Some tests kill the client in the middle of a message.
  server.on('error', () => {});
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));

  const smtp: TestSmtp = {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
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
