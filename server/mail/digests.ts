/** Sends the mails that tell the office of many records at once. They are written when they are due. */
import type { SiteManifest } from '@/lib/model/manifest';
import type { Settings } from '../settings';
import type { SiteSource } from '../site/live-site';
import { explainFailure, whenFree } from '../store/database';
import type { Letter } from '../store/outbox';
import type { Store } from '../store/store';
import type { Log } from '../support/reporting';
import { MINUTE } from '../support/time';
import { SHUTDOWN_GRACE } from './mailer';
import { fromUs, officeMailbox } from './messages';
import { sendMail } from './smtp';

export interface Digest {
  /** This is the same until `markSent` has worked. */
  id: string;
  /** There is none if it is due, but has nothing to say. */
  letter?: Letter;
  markSent(): void;
}

/** Gives undefined unless its mail is due. */
type DigestWriter = (store: Store, site: SiteManifest, now: number) => Digest | undefined;

interface Options {
  store: Store;
  site: Pick<SiteSource, 'manifest'>;
  settings: Settings;
  log: Log;
}

export class Digests {
  private readonly timer = setInterval(() => (this.sending = this.sendDue()), 5 * MINUTE);
  private readonly abandon = new AbortController();
  private sending?: Promise<void>;
  /** This is kept in memory too, so that a full disk cannot make a mail go again and again. */
  private readonly lastSent = new Map<string, Digest>();

  /** Each writer is named as the log should name its mail. */
  constructor(
    private readonly writers: Record<string, DigestWriter>,
    private readonly options: Options,
  ) {}

  async sendDue(now = Date.now()): Promise<void> {
    for (const [name, write] of Object.entries(this.writers)) {
      await this.send(name, write, now).catch((error) =>
        this.options.log(`${name} is held up. ${explainFailure(error)}`),
      );
    }
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    const grace = setTimeout(() => this.abandon.abort(), SHUTDOWN_GRACE);
    await this.sending;
    clearTimeout(grace);
  }

  private async send(name: string, write: DigestWriter, now: number): Promise<void> {
    const { store, settings, log } = this.options;
    const site = await this.options.site.manifest();
    const digest = write(store, site, now);
    if (!digest) return;
    if (digest.id !== this.lastSent.get(name)?.id) {
      const to = officeMailbox(settings, site);
      const message = { ...fromUs(settings, site, digest.id), to, ...digest.letter };
      const failure =
        digest.letter && (await sendMail(settings.smtpUrl!, message, this.abandon.signal));
      if (failure) return log(`${name} was not sent (${failure.reason}).`);
      this.lastSent.set(name, digest);
    }
    await whenFree(() => store.commit(this.lastSent.get(name)!.markSent));
  }
}
