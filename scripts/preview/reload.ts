import type { ServerResponse } from 'node:http';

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

const listening = new Set<ServerResponse>();
let changedAt = Date.now();

function tell(response: ServerResponse): void {
  response.write(`data: ${Date.now() - changedAt}\n\n`);
}

/** Answers the reloader's own two addresses, and says whether this was one of them. */
export function serveReloader(path: string, response: ServerResponse): boolean {
  if (path === RELOADER) {
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(SCRIPT);
  } else if (path === CHANGES) {
    tell(response.writeHead(200, { 'content-type': 'text/event-stream' }));
    listening.add(response);
    response.on('close', () => listening.delete(response));
  }
  return path === RELOADER || path === CHANGES;
}

export function reloadPages(): void {
  changedAt = Date.now();
  listening.forEach(tell);
}
