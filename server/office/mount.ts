import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { OfficeRoute, Services } from './shell/route';

/**
 * Hands all of /office/ to an application of its own. That is loaded by the first request for it,
 * so a server whose office is not in use never holds it in memory.
 */
export function mountOffice(
  app: FastifyInstance,
  services: Services,
  loadEditorRoutes: () => Promise<OfficeRoute[]>,
): void {
  let office: Promise<FastifyInstance> | undefined;

  async function load(): Promise<FastifyInstance> {
    const { createOffice } = await import('./shell/app');
    const { ROUTES } = await import('./routes');
    return createOffice(services, [...ROUTES, ...(await loadEditorRoutes())]);
  }

  async function handOver(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    office ??= load();
    const loaded = await office.catch((error: Error) => {
      office = undefined;
      services.log(`The office could not be loaded. ${error.message}`);
    });
    if (!loaded) {
      reply.code(503).header('cache-control', 'no-store');
      return reply.send('The office cannot open. Tell whoever looks after the website.\n');
    }
    reply.hijack();
    loaded.routing(request.raw, reply.raw);
  }

  // The handing over is done in a hook, so that the body is still unread.
  for (const path of ['/office', '/office/*']) app.all(path, { onRequest: handOver }, () => {});
}
