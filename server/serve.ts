import { createApp, listen } from './app';
import type { Log } from './problem';
import type { Settings } from './settings';
import { LiveSite } from './site/live-site';
import { serveSite } from './site/serve-site';

export interface Running {
  url: string;
  close: () => Promise<void>;
}

export async function serve(outDir: string, settings: Settings, log: Log): Promise<Running> {
  const site = await LiveSite.open(outDir, log);
  const app = createApp(settings);
  app.addHook('onClose', async () => site.close());
  app.get('/*', (request, reply) => serveSite(site, request, reply));
  return { url: await listen(app, settings.host, settings.port), close: () => app.close() };
}
