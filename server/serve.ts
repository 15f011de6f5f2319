import type { FastifyReply, FastifyRequest } from 'fastify';
import { createApp, listen, type Running } from './app';
import { FormPages } from './pages/form-pages';
import { addPageRoutes } from './pages/page-routes';
import type { Log } from './problem';
import { addReceiver } from './receiver/receiver';
import { keepPurging } from './receiver/retention';
import { startUpNotes } from './receiver/start-up-notes';
import type { Settings } from './settings';
import { addFastLane } from './site/fast-lane';
import { LiveSite } from './site/live-site';
import { serveSite } from './site/serve-site';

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
  addFastLane(app, site);

  const running = await listen(app, settings.host, settings.port);
  for (const note of startUpNotes(settings, site.snapshot.manifest)) log(note);
  return running;
}
