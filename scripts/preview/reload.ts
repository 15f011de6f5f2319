import type { ServerResponse } from 'node:http';

/** The root layout loads this in the preview. */
export const RELOADER = '/_preview/reload.js';
const CHANGES = '/_preview/changes';

const listening = new Set<ServerResponse>();
let version = Date.now();

/** A browser allows only six connections to a site, so a hidden tab gives its own up. */
function reloader(): string {
  return `{
  let changes;
  const listen = () => {
    changes?.close();
    if (document.hidden) return;
    changes = new EventSource('${CHANGES}');
    changes.onmessage = ({ data }) => data === '${version}' || location.reload();
  };
  document.addEventListener('visibilitychange', listen);
  listen();
}`;
}

/** Answers the reloader's own two addresses, and says whether this was one of them. */
export function serveReloader(path: string, response: ServerResponse): boolean {
  if (path === RELOADER) {
    response.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store' });
    response.end(reloader());
  } else if (path === CHANGES) {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`data: ${version}\n\n`);
    listening.add(response);
    response.on('close', () => listening.delete(response));
  }
  return path === RELOADER || path === CHANGES;
}

export function reloadPages(): void {
  version += 1;
  for (const response of listening) response.write(`data: ${version}\n\n`);
}
