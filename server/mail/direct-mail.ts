/** Mail that cannot wait its turn in the outbox, such as a sign-in code, and whether it is getting through. */
import { DAY, MINUTE } from '../support/time';
import { sendMail, tryMailServer, type Message } from './smtp';
import type { SmtpFailure } from './smtp-failures';

/** Anyone can ask for a code, and a burst of log-ins can get the mail account locked. */
const ANSWER_LASTS = MINUTE;
const RECHECK_AFTER = 5 * MINUTE;
/** Only sending can show that a refused mail would now go, and nobody may ask for another. */
const REFUSAL_LASTS = DAY;

interface Attempt {
  at: number;
  siteHost: string;
  failure?: SmtpFailure;
}

function isWithin(time: number, { at }: Attempt): boolean {
  return Math.abs(Date.now() - at) < time;
}

export class DirectMail {
  /** The last word on the mail server as a whole. */
  private server?: Attempt;
  /** The last mail, if the mail server was reached and would not take it. */
  private refused?: Attempt;
  private checking?: Promise<void>;

  constructor(private readonly url: string) {}

  /** The detail of the 'mail-delayed' alarm. */
  get trouble(): string | undefined {
    const refusal = this.refused && isWithin(REFUSAL_LASTS, this.refused) && this.refused.failure;
    const failure = this.server?.failure ?? refusal;
    return failure ? `A sign-in code could not be sent (${failure.reason}).` : undefined;
  }

  /** This asks the mail server and names nobody, so it can be told to anyone. */
  async isWorking(siteHost: string): Promise<boolean> {
    const { server } = this;
    if (!server || server.failure?.isUnreachable || !isWithin(ANSWER_LASTS, server)) {
      this.checking ??= tryMailServer(this.url, siteHost).then((failure) => {
        this.server = { at: Date.now(), siteHost, failure };
        this.checking = undefined;
      });
      await this.checking;
    }
    return !this.server!.failure;
  }

  async send(message: Message): Promise<SmtpFailure | undefined> {
    const failure = await sendMail(this.url, message);
    const attempt = { at: Date.now(), siteHost: message.siteHost, failure };
    this.refused = failure && !failure.isUnreachable ? attempt : undefined;
    // A failure that is about one recipient must not show that they are on the staff.
    if (failure?.blame !== 'address' && failure?.blame !== 'mailbox') this.server = attempt;
    return failure;
  }

  /** Call this often. It lets the alarm clear without anyone asking for a code. */
  async recheck(): Promise<void> {
    const { server } = this;
    if (server?.failure && !isWithin(RECHECK_AFTER, server)) await this.isWorking(server.siteHost);
  }
}
