import type { FastifyInstance } from 'fastify';
import { SECURITY_HEADERS } from '../security-headers';
import type { LiveSite } from './live-site';
import { chooseEncoding } from './send-file';
import type { Body, Encoding, SiteFile } from './snapshot';

/** A test holds these equal to what `sendFile` sends. */
function pageHeaders(file: SiteFile, body: Body, encoding: Encoding): string[] {
  return Object.entries({
    ...SECURITY_HEADERS,
    'cache-control': 'no-cache',
    vary: 'Accept-Encoding',
    etag: body.etag,
    'accept-ranges': 'bytes',
    'content-type': file.type,
    'content-encoding': encoding,
    'content-length': String(body.bytes.length),
  }).flat();
}

/**
 * Answers the commonest request, a whole compressed page at its exact address, with headers worked
 * out once. That is about a third quicker than a route. Everything else goes on to Fastify.
 */
export function addFastLane(app: FastifyInstance, site: LiveSite): void {
  const prepared = new WeakMap<Body, string[]>();

  app.server.removeAllListeners('request').on('request', (request, response) => {
    const { method, url = '', headers } = request;
    const isPlain = method === 'GET' && !headers.range && !headers['if-none-match'];
    // During shutdown, Fastify must answer: it tells the browser to close the connection.
    const file = isPlain && app.server.listening && site.snapshot.pages.get(url);
    const encoding = file && chooseEncoding(request, ['br', 'gzip']);
    const body = encoding && file.compressed[encoding];
    if (!body) return app.routing(request, response);

    if (!prepared.has(body)) prepared.set(body, pageHeaders(file, body, encoding));
    response.writeHead(200, prepared.get(body)).end(body.bytes);
  });
}
