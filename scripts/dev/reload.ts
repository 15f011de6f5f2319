import type { ServerResponse } from 'node:http';
import { bundle, PAGE_SCRIPTS } from '@/lib/build/finish/scripts';
import { contentStamp, loadContent } from '@/lib/content/load';
import { escapeHtml } from '@/lib/model/entries';

/** The root layout loads this in the preview. */
export const RELOADER = '/_preview/reload.js';
const CHANGES = '/_preview/changes';

/**
 * Each message says how many milliseconds ago the content changed. A page older than that reloads.
 * A browser allows only six connections to a site, so a hidden tab gives its own up.
 */
const SCRIPT = `{
  let changes;
  const listen = () => {
    changes?.close();
    if (document.hidden) return;
    const pageAge = performance.now();
    changes = new EventSource('${CHANGES}');
    changes.onmessage = ({ data }) => data < pageAge && location.reload();
  };
  document.addEventListener('visibilitychange', listen);
  listen();
}`;

/**
 * A build prints these at the foot of their pages. In the preview, Next hydrates the whole page, so
 * they wait for its route announcer, which shows that it has finished.
 */
function pageScripts(): string {
  return PAGE_SCRIPTS.map(
    ({ href, name }) => `if (decodeURI(location.pathname) === decodeURI('${href}')) {
      const timer = setInterval(() => {
        if (!document.querySelector('next-route-announcer')) return;
        clearInterval(timer);
        ${bundle(name)}
      }, 50);
    }`,
  ).join('\n');
}

let script: string | undefined;
const listening = new Set<ServerResponse>();
let changedAt = Date.now();

function tell(response: ServerResponse): void {
  response.write(`data: ${Date.now() - changedAt}\n\n`);
}

/** Answers the reloader's own two addresses, and says whether this was one of them. */
export function serveReloader(path: string, response: ServerResponse): boolean {
  if (path === RELOADER) {
    script ??= SCRIPT + pageScripts();
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
  } else if (path === CHANGES) {
    tell(response.writeHead(200, { 'content-type': 'text/event-stream' }));
    listening.add(response);
    response.on('close', () => listening.delete(response));
  }
  return path === RELOADER || path === CHANGES;
}

/** Polled, because watchers miss editors that save by replacing the file, and network drives. */
export function reloadOnChange(folder: string): void {
  let seen = contentStamp(folder);
  setInterval(() => {
    const now = contentStamp(folder);
    if (now === seen) return;
    [seen, changedAt] = [now, Date.now()];
    listening.forEach(tell);
    loadContent().catch((error: Error) => console.error(error.message));
  }, 150);
}

export function problemsPage(report: string): string {
  return `<!DOCTYPE html><html lang="en-GB"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Something needs mending</title>
<link rel="icon" href="data:,">
<script async src="${RELOADER}"></script>
<style>
  body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; background: #fdfaf4; color: #12263f; font: 1.125rem/1.5 system-ui, sans-serif }
  pre { padding: 1.25rem; border-left: 6px solid #c98200; background: #fff1cf; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere }
</style>
<main>
  <h1>Something needs mending</h1>
  <p>The number after a file’s name is the line. Mend the file and save it, and your page will come back by itself.</p>
  <pre>${escapeHtml(report)}</pre>
</main>`;
}
