import type { FastifyReply, FastifyRequest } from 'fastify';
import { createApp, listen, type Running } from './app';
import { addReceiver } from './forms/receiver';
import { keepPurging } from './forms/retention';
import { startUpNotes } from './forms/start-up-notes';
import { FormPages } from './pages/form-pages';
import { addPageRoutes } from './pages/page-routes';
import type { Settings } from './settings';
import { LiveSite } from './site/live-site';
import { serveSite } from './site/serve-site';
import type { Log } from './support/errors';

/** Serves a built site and receives its forms. */
export async function serve(outDir: string, settings: Settings, log: Log): Promise<Running> {
  const site = await LiveSite.open(outDir, log);
  const app = createApp(settings);
  app.addHook('onClose', async () => site.close());

  const pages = new FormPages(site, settings);
  const asBuilt = (request: FastifyRequest, reply: FastifyReply): void =>
    serveSite(site, request, reply);
  const db = await addReceiver(app, { site, pages, settings, log });
  const retentionDays = (): number =>
    settings.retentionDays ?? site.snapshot.manifest.retentionDays;
  const stopPurging = keepPurging(db, retentionDays, log);
  app.addHook('onClose', async () => stopPurging());
  addPageRoutes(app, pages, asBuilt);
  app.get('/*', asBuilt);

  const running = await listen(app, settings.host, settings.port);
  for (const note of startUpNotes(settings, site.snapshot.manifest)) log(note);
  return running;
}
