import type { Database } from 'better-sqlite3';
import type { FastifyInstance } from 'fastify';
import { Mailer } from '../mail/mailer';
import { composeMail } from '../mail/messages';
import type { FormPages } from '../pages/form-pages';
import type { Log } from '../support/reporting';
import type { Settings } from '../settings';
import type { SiteSource } from '../site/live-site';
import { openDatabase } from '../store/database';
import { Submissions } from '../store/submissions';
import type { Backlog } from '../store/outbox';
import { MINUTE } from '../support/time';
import { Intake } from './intake';
import { postRoutes } from './post-routes';

interface Options {
  site: SiteSource;
  pages: FormPages;
  settings: Settings;
  log: Log;
}

/** Adds the forms' routes and /healthz, with the database and the mail behind them. */
export async function addReceiver(app: FastifyInstance, options: Options): Promise<Database> {
  const { site, pages, settings, log } = options;
  const db = await openDatabase(settings.dataDir);
  const submissions = new Submissions(db);

  let mailer: Mailer | undefined;
  // Only once the port is ours, so that a second copy started by mistake sends nothing.
  app.addHook('onListen', async () => {
    if (!settings.smtpUrl) return;
    mailer = new Mailer(
      submissions,
      settings.smtpUrl,
      async (audience, sent) => composeMail(audience, sent, await site.manifest(), settings),
      log,
    );
  });
  app.addHook('onClose', async () => {
    await mailer?.stop();
    db.close();
  });

  const intake = new Intake(submissions, () => mailer?.wake(), log);
  await app.register(postRoutes, { site, pages, intake, settings, log });
  app.get('/healthz', (_request, reply) => {
    const storing = !intake.failing;
    reply.code(storing ? 200 : 503).header('cache-control', 'no-store');
    return health({ storing, mailing: Boolean(mailer), backlog: submissions.outbox.backlog() });
  });
  return db;
}

interface Health {
  status: 'ok' | 'mail-off' | 'mail-delayed' | 'cannot-store';
  mail: { waiting: number; oldestMinutes: number };
}

/** Longer than the longest gap between two attempts. */
const DELAYED_AFTER_MINUTES = 15;

function health(state: { storing: boolean; mailing: boolean; backlog: Backlog }): Health {
  const { waiting, oldestAt } = state.backlog;
  const oldestMinutes = oldestAt === null ? 0 : Math.floor((Date.now() - oldestAt) / MINUTE);
  const mail = { waiting, oldestMinutes };
  if (!state.storing) return { status: 'cannot-store', mail };
  if (!state.mailing) return { status: 'mail-off', mail };
  return { status: oldestMinutes >= DELAYED_AFTER_MINUTES ? 'mail-delayed' : 'ok', mail };
}
