import type { SendMailOptions } from 'nodemailer';
import { errorCode, type Log } from '../support/reporting';
import type { Audience, MailState, QueuedMail } from '../store/outbox';
import type { Submission, Submissions } from '../store/submissions';
import { DAY, MINUTE, SECOND } from '../support/time';
import { sendMail } from './smtp';

type Compose = (audience: Audience, submission: Submission) => Promise<SendMailOptions>;

/** After this, "we will contact you within 48 hours" would only confuse. */
const CONFIRMATION_LIFE = 7 * DAY;
const SHUTDOWN_GRACE = 3 * SECOND;

/** 2 seconds, then 4, 8 and so on, up to ten minutes. */
export function retryDelay(failures: number): number {
  return Math.min(2 ** failures * SECOND, 10 * MINUTE);
}

/** Empties the outbox, one mail at a time, from when it is made until it is stopped. */
export class Mailer {
  private stopping = false;
  private readonly abandon = new AbortController();
  private readonly running: Promise<void>;
  private serverFailures = 0;
  /** A result not yet in the database. Held here, a full disk cannot make us send a mail twice. */
  private unrecorded?: () => void;
  private endPause = (): void => {};

  constructor(
    private readonly store: Submissions,
    private readonly smtpUrl: string,
    private readonly compose: Compose,
    private readonly log: Log,
  ) {
    this.unrecorded = () => store.outbox.makeAllDue(Date.now());
    this.running = this.run();
  }

  /** There is new mail. */
  wake(): void {
    this.endPause();
  }

  /** Gives a mail in flight a moment to finish. If it does not, it is sent after the restart. */
  async stop(): Promise<void> {
    this.stopping = true;
    this.endPause();
    const grace = setTimeout(() => this.abandon.abort(), SHUTDOWN_GRACE);
    await this.running;
    clearTimeout(grace);
  }

  private async run(): Promise<void> {
    let faults = 0;
    while (!this.stopping) {
      try {
        await this.step();
        faults = 0;
      } catch (error) {
        this.log(`Mail is held up (${errorCode(error)}). Is the disk full?`);
        await this.pause(retryDelay(++faults));
      }
    }
  }

  private async step(): Promise<void> {
    this.flush();
    const mail = this.store.outbox.next();
    if (!mail) return this.pause(MINUTE);
    if (mail.dueAt > Date.now()) return this.pause(Math.min(mail.dueAt - Date.now(), MINUTE));

    const state = await this.attempt(mail);
    const dueAt = Date.now() + retryDelay(mail.attempts + 1);
    this.unrecorded = () => this.store.outbox.record(mail, state, dueAt);
    this.flush();
    // The whole queue waits, since a burst of failed log-ins can get the account locked.
    if (this.serverFailures > 0) await this.pause(retryDelay(this.serverFailures));
  }

  private async attempt({ reference, audience }: QueuedMail): Promise<MailState> {
    const submission = this.store.find(reference);
    if (!submission) return 'expired';
    const toSender = audience === 'sender';
    if (toSender && submission.receivedAt < Date.now() - CONFIRMATION_LIFE) return 'expired';

    const message = await this.compose(audience, submission);
    const refusal = await sendMail(this.smtpUrl, message, this.abandon.signal);
    this.serverFailures = refusal?.blame === 'server' ? this.serverFailures + 1 : 0;
    if (!refusal) return 'sent';
    // The office's copy is never given up: a refusal there means that MAIL_TO needs mending.
    const isFinal = toSender && refusal.blame === 'address';
    this.log(
      `Mail to the ${audience} about ${reference} was not sent (${refusal.reason}). ` +
        `It will ${isFinal ? 'not ' : ''}be tried again.`,
    );
    return isFinal ? 'refused' : 'waiting';
  }

  private flush(): void {
    this.unrecorded?.();
    this.unrecorded = undefined;
  }

  private async pause(time: number): Promise<void> {
    if (this.stopping) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, time);
      this.endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
