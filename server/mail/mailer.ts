import { recordAttempt } from '../enrolment/told';
import { explainFailure, whenFree } from '../store/database';
import type { Mail } from '../store/outbox';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import type { Log } from '../support/reporting';
import { DAY, MINUTE, SECOND } from '../support/time';
import { sendMail, type Message } from './smtp';

type Compose = (mail: Mail, record: Submission) => Promise<Message>;

/** After this a confirmation would only confuse, and a mail server will not change its mind. */
const GIVE_UP_AFTER = 7 * DAY;
export const SHUTDOWN_GRACE = 3 * SECOND;

/** The delay is 2 seconds, then 4, 8 and so on, up to ten minutes. */
export function retryDelay(failures: number): number {
  return Math.min(2 ** failures * SECOND, 10 * MINUTE);
}

/** Empties the outbox, one mail at a time, from when it is made until it is stopped. */
export class Mailer {
  private stopping = false;
  private readonly abandon = new AbortController();
  private readonly running: Promise<void>;
  private serverFailures = 0;
  /** A result that is not yet in the database. It waits here, so that a full disk cannot make us send a mail twice. */
  private unrecorded?: () => void;
  private idle = false;
  private endPause = (): void => {};

  constructor(
    private readonly store: Store,
    private readonly smtpUrl: string,
    private readonly compose: Compose,
    private readonly log: Log,
  ) {
    this.unrecorded = () => store.outbox.makeAllDue(Date.now());
    this.running = this.run();
  }

  /** Call this when mail is queued. It does not cut a back-off short. */
  wake(): void {
    if (this.idle) this.endPause();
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
        this.log(`Mail is held up. ${explainFailure(error)}`);
        await this.pause(retryDelay(++faults));
      }
    }
  }

  private async step(): Promise<void> {
    const { outbox } = this.store;
    if (outbox.isStranded(Date.now())) await whenFree(() => outbox.makeAllDue(Date.now()));
    await this.flush();
    const mail = outbox.next();
    const wait = Math.min((mail?.dueAt ?? Infinity) - Date.now(), MINUTE);
    if (!mail || wait > 0) return this.pause(wait, { idle: true });

    const { state, reason } = await this.attempt(mail);
    const tries = mail.attempts + 1;
    // A mail that the server has rejected is offered a few more times, not every ten minutes.
    const delay = state === 'rejected' ? Math.min(4 ** tries * SECOND, DAY) : retryDelay(tries);
    this.unrecorded = () =>
      recordAttempt(this.store, { ...mail, state, reason, dueAt: Date.now() + delay });
    await this.flush();
    // The whole queue waits, since a burst of failed log-ins can get the account locked.
    if (this.serverFailures > 0) await this.pause(retryDelay(this.serverFailures));
  }

  private async attempt(mail: Mail): Promise<Pick<Mail, 'state' | 'reason'>> {
    const { reference, audience } = mail;
    const record = this.store.submissions.find(reference);
    const toSender = audience !== 'office';
    const isLate = mail.queuedAt < Date.now() - GIVE_UP_AFTER;
    if (!record || (isLate && (toSender || mail.state === 'rejected'))) {
      return { state: 'expired', reason: mail.reason };
    }

    const message = await this.compose(mail, record);
    const failure = await sendMail(this.smtpUrl, message, this.abandon.signal);
    this.serverFailures = failure?.blame === 'server' ? this.serverFailures + 1 : 0;
    if (!failure) return { state: 'sent', reason: null };
    const { blame, reason } = failure;
    // If the office's own address is refused, it is MAIL_TO that needs mending.
    const isFinal = toSender && blame === 'address';
    this.log(
      `Mail to the ${toSender ? 'sender' : 'office'} about ${reference} was not sent (${reason}). ` +
        `It will ${isFinal ? 'not ' : ''}be tried again.`,
    );
    if (isFinal) return { state: 'refused', reason };
    const isItsOwnFault = blame === 'message' || (blame === 'mailbox' && toSender);
    return { state: isItsOwnFault ? 'rejected' : 'waiting', reason };
  }

  private async flush(): Promise<void> {
    if (this.unrecorded) await whenFree(this.unrecorded);
    this.unrecorded = undefined;
  }

  private async pause(time: number, { idle = false } = {}): Promise<void> {
    if (this.stopping) return;
    this.idle = idle;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, time);
      this.endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
