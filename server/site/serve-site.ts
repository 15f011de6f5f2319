import type { FastifyReply, FastifyRequest } from 'fastify';
import type { LiveSite } from './live-site';
import { locate } from './locate';
import { sendFile } from './send-file';

export function serveSite(site: LiveSite, request: FastifyRequest, reply: FastifyReply): void {
  const [rawPath = ''] = request.url.split('?', 1);
  const located = locate(rawPath, site);
  reply.code(located.status);

  if (located.status === 400) {
    reply.send('That address is malformed.\n');
  } else if (located.status === 301) {
    // A browser keeps a bare 301 for ever, which would loop if a page took its old title back.
    reply.header('cache-control', 'no-cache');
    reply.redirect(located.href + request.url.slice(rawPath.length), 301);
  } else if (located.file) {
    sendFile(request, reply, located.file);
  } else {
    reply.send('Oops Page Not Found\n');
  }
}
