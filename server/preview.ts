import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { environment } from '@/lib/settings/environment';
import { createApp, listen, type Running } from './app';
import { FormPages } from './forms/form-pages';
import { addPageRoutes } from './forms/page-routes';
import { Receiver } from './forms/receiver';
import { readSettings } from './settings';
import type { SiteSource } from './site/live-site';

/**
 * The receiver alone, for the live preview. Its forms go to a scratch folder, which is thrown away,
 * and are never mailed. Besides the two posts, it answers for the thank-you pages with
 * `?reference=`. Port 0 means any free one.
 */
export async function startReceiver(options: SiteSource & { port: number }): Promise<Running> {
  const { port, ...site } = options;
  const dataDir = mkdtempSync(join(tmpdir(), 'charity-preview-'));
  const settings = readSettings({ ...environment(), DATA_DIR: dataDir, SMTP_URL: '' });
  const asBuilt = (request: FastifyRequest, reply: FastifyReply): unknown =>
    reply.redirect(request.url.split('?')[0]!);
  const app = createApp(settings, asBuilt);
  // Added first, so that it runs after the database has closed.
  app.addHook('onClose', async () => rmSync(dataDir, { recursive: true, force: true }));
  const pages = new FormPages(site, settings, console.log);
  await Receiver.addTo(app, { site, pages, settings, log: console.log });
  addPageRoutes(app, pages, asBuilt);
  return listen(app, '127.0.0.1', port);
}
