import type { FastifyReply, FastifyRequest } from 'fastify';
import { environment } from '@/lib/settings/environment';
import { createApp, listen, type Running } from './app';
import { addReceiver } from './forms/receiver';
import { FormPages } from './pages/form-pages';
import { addPageRoutes } from './pages/page-routes';
import { readSettings } from './settings';
import type { SiteSource } from './site/live-site';

/**
 * The receiver alone, for the live preview, with the same settings as `npm run serve`. Besides the
 * two posts, it answers for the thank-you pages with `?reference=`. Port 0 means any free one.
 */
export async function startReceiver(options: SiteSource & { port: number }): Promise<Running> {
  const { port, ...site } = options;
  const settings = readSettings(environment());
  const asBuilt = (request: FastifyRequest, reply: FastifyReply): unknown =>
    reply.redirect(request.url.split('?')[0]!);
  const app = createApp(settings, asBuilt);
  const pages = new FormPages(site, settings, console.log);
  await addReceiver(app, { site, pages, settings, log: console.log });
  addPageRoutes(app, pages, asBuilt);
  return listen(app, '127.0.0.1', port);
}
