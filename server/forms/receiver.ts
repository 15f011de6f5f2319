import type { FastifyInstance } from 'fastify';
import type { SiteManifest } from '@/lib/model/manifest';
import { stopsForms, watchAlarms, type Alarm, type Troubles } from '../alarms';
import { followSite } from '../enrolment/follow-site';
import { Digests } from '../mail/digests';
import { DirectMail } from '../mail/direct-mail';
import { floodDigest } from '../mail/flood';
import { Mailer } from '../mail/mailer';
import { composeMail } from '../mail/messages';
import { morningDigest } from '../mail/morning';
import type { Settings } from '../settings';
import type { SiteSource } from '../site/live-site';
import { expectBackup } from '../store/backup';
import { whenFree } from '../store/database';
import { Guard } from '../store/guard';
import { clearTraces, purgeUnlessInDoubt } from '../store/retention';
import { Store } from '../store/store';
import { plural, type Log } from '../support/reporting';
import { HOUR, MINUTE, SECOND } from '../support/time';
import type { FormPages } from './form-pages';
import { Intake } from './intake';
import { postRoutes } from './post-routes';
import { stripeWebhook } from './stripe-webhook';

interface Options {
  site: SiteSource;
  pages: FormPages;
  settings: Settings;
  log: Log;
  /** Any other part of the server that can need a person. */
  troubles?: () => Troubles;
}

/** The database and all that works on it. Any other routes that need the forms start from here. */
export class Receiver {
  readonly store: Store;
  readonly alarms: () => Alarm[];
  /** There is none until mail is set up. */
  readonly directMail?: DirectMail;
  private readonly intake: Intake;
  private mailer?: Mailer;
  private digests?: Digests;
  private timers: NodeJS.Timeout[] = [];
  private upkeep?: Promise<void>;
  private followed?: { manifest: SiteManifest; done: Promise<void>; hasFailed?: boolean };

  private constructor(
    private readonly guard: Guard,
    private readonly options: Options,
  ) {
    this.store = new Store(guard.db);
    const { smtpUrl } = options.settings;
    if (smtpUrl) this.directMail = new DirectMail(smtpUrl);
    this.alarms = watchAlarms(this.store, () => this.troubles(), options.log);
    this.intake = new Intake(this.store, guard, (stored) =>
      stored ? this.mailer?.wake() : this.alarms(),
    );
  }

  /** Adds the forms' routes and /healthz. Nothing is mailed or deleted until `start`. */
  static async addTo(app: FastifyInstance, options: Options): Promise<Receiver> {
    const receiver = new Receiver(await Guard.open(options.settings.dataDir), options);
    app.addHook('onClose', () => receiver.stop());
    await app.register(postRoutes, {
      ...options,
      intake: receiver.intake,
      manifest: receiver.manifest,
    });
    await app.register(stripeWebhook, { ...options, write: receiver.write });
    app.get('/healthz', async (_request, reply) => {
      await receiver.guard.inspect();
      const alarms = receiver.alarms();
      const storing = !alarms.some(stopsForms);
      reply.code(storing ? 200 : 503).header('cache-control', 'no-store');
      const status = storing ? (alarms[0]?.name ?? 'ok') : 'cannot-store';
      return { status, mail: receiver.backlog(), alarms };
    });
    return receiver;
  }

  /** Makes a change, unless the database is unsound, and sends any mail that it queued. */
  readonly write = async <T>(change: (store: Store) => T): Promise<T> => {
    const checkSound = (): void => {
      const code = this.guard.fault();
      if (code) throw Object.assign(new Error('Nothing may be stored'), { code });
    };
    const result = await whenFree(() => {
      checkSound();
      return change(this.store);
    });
    // The guard is asked again, in case the folder went during the commit.
    checkSound();
    this.mailer?.wake();
    return result;
  };

  /** The site's manifest, once the records have been brought into step with its courses and classes. */
  readonly manifest = async (): Promise<SiteManifest> => {
    const manifest = await this.options.site.manifest();
    if (this.followed?.manifest !== manifest) this.follow(manifest);
    await this.followed?.done;
    return manifest;
  };

  /** A failure stops no page or post. It is logged once, and `start`'s timer tries again. */
  private follow(manifest: SiteManifest): void {
    const isRetry = this.followed?.manifest === manifest;
    const done = this.write((store) => followSite(store, manifest)).catch((error) => {
      if (!isRetry)
        this.options.log(
          `The office may show old courses or classes. ${this.guard.explain(error)}`,
        );
      if (this.followed?.done === done) this.followed.hasFailed = true;
    });
    this.followed = { manifest, done };
  }

  /** Begins the work that needs no visitor. Resolves after the first round of upkeep. */
  async start(): Promise<void> {
    const { site, settings, log } = this.options;
    await this.manifest();
    if (settings.smtpUrl) {
      this.mailer = new Mailer(
        this.store,
        settings.smtpUrl,
        async (mail, about) =>
          composeMail(mail, about, this.store.outbox, await site.manifest(), settings),
        log,
      );
      this.digests = new Digests(
        { 'The mail about a flood of forms': floodDigest, "The morning's list": morningDigest },
        { store: this.store, site, settings, log },
      );
    }
    const hourly = (): Promise<void> => (this.upkeep = this.keepUp());
    const often = async (): Promise<void> => {
      this.alarms();
      void this.directMail?.recheck();
      if (this.followed?.hasFailed) this.follow(this.followed.manifest);
      await this.manifest();
    };
    this.timers = [setInterval(hourly, HOUR), setInterval(often, 5 * SECOND)];
    await hourly();
  }

  /** Looks for damage, deletes old forms, and finishes any erasing that was cut short. */
  private async keepUp(): Promise<void> {
    const { site, settings, log } = this.options;
    try {
      await this.guard.inspect({ always: true });
      if (!this.guard.fault()) {
        const days = settings.retentionDays ?? (await site.manifest()).retentionDays;
        const purged = await whenFree(() => purgeUnlessInDoubt(this.store, days));
        if (purged > 0) log(`Deleted ${plural(purged, 'form')} older than ${plural(days, 'day')}.`);
        await clearTraces(this.store);
        await whenFree(() => expectBackup(this.store));
      }
    } catch (error) {
      log(`Deleting old forms will be tried again in an hour. ${this.guard.explain(error)}`);
    }
    this.alarms();
  }

  private troubles(): Troubles {
    const { site, settings } = this.options;
    const fault = this.guard.fault();
    return {
      ...(fault ? { [fault]: '' } : { 'cannot-store': this.intake.failure }),
      ...this.options.troubles?.(),
      'site-broken': site.fault,
      'mail-delayed': this.directMail?.trouble,
      'mail-off': settings.smtpUrl ? undefined : '',
    };
  }

  /** Undefined if the database cannot be read, which the alarms then explain. */
  private backlog(): { waiting: number; oldestMinutes: number } | undefined {
    try {
      const { waiting, oldestAt } = this.store.outbox.backlog();
      const waited = Math.max(Date.now() - (oldestAt ?? Infinity), 0);
      return { waiting, oldestMinutes: Math.floor(waited / MINUTE) };
    } catch {
      return undefined;
    }
  }

  private async stop(): Promise<void> {
    this.timers.forEach(clearInterval);
    await Promise.all([
      this.mailer?.stop(),
      this.digests?.stop(),
      this.upkeep,
      this.followed?.done,
      this.intake.draining,
    ]);
    await this.guard.close();
  }
}
