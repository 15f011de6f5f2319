/** The editors' preview: Next's development server, behind one that watches the content. */
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import next from 'next';
import { loadContent } from '@/lib/content/load';
import type { SiteManifest } from '@/lib/model/manifest';
import { resolveSpelling } from '@/lib/routes/spellings';
import { applyEnvironment, contentDirectory } from '@/lib/settings/environment';
import { startReceiver } from '@/server/preview';
import { readSettings } from '@/server/settings';
import { forward, isForReceiver } from './dev/forward';
import { problemsPage, reloadOnChange, serveReloader } from './dev/reload';

applyEnvironment();
Object.assign(process.env, { NODE_ENV: 'development' });
const { host, port } = readSettings(process.env);
const origin = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

reloadOnChange(contentDirectory());
const receiver = await startReceiver({
  port: 0,
  manifest: async () => (await fetch(`${origin}/site.json`)).json() as Promise<SiteManifest>,
  page: async (href) => (await fetch(origin + href)).text(),
});
const server = createServer(route);
const app = next({ dev: true, hostname: host, port, httpServer: server });
await app.prepare();

async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [path = '', query] = request.url!.split('?');
  if (serveReloader(path, response)) return;
  if (path.startsWith('/_next/')) return app.getRequestHandler()(request, response);
  const content = await loadContent().catch(({ message }: Error) => {
    response
      .writeHead(500, { 'content-type': 'text/html; charset=utf-8' })
      .end(problemsPage(message));
  });
  if (!content) return;
  if (isForReceiver(request)) return forward(request, response, receiver.url);
  const href = resolveSpelling(path, content.spellings);
  if (href && decodeURIComponent(href) !== decodeURIComponent(path)) {
    response.writeHead(307, { location: query ? `${href}?${query}` : href }).end();
    return;
  }
  await app.getRequestHandler()(request, response);
}

server.on('error', (error: NodeJS.ErrnoException) => {
  const inUse = `Port ${port} is in use. Stop the other program, or set PORT to another number.`;
  console.error(error.code === 'EADDRINUSE' ? inUse : error.message);
  process.exit(1);
});
server.listen(port, host, () => {
  console.log(`The preview is at ${origin}`);
  console.log('Forms sent from the preview are not kept or mailed.');
});
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void receiver.close().then(() => process.exit()));
}
