import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import { closeSilentConnections } from './idle-connections';
import { errorCode, Problem } from './problem';
import { SECURITY_HEADERS } from './security-headers';
import type { Settings } from './settings';
import { MINUTE, SECOND } from './time';

const SHUTDOWN_GRACE = 5 * SECOND;

/** A server with no routes yet. It keeps no request log, since an IP address is personal data. */
export function createApp(settings: Settings): FastifyInstance {
  const app = Fastify({
    trustProxy: settings.trustProxy.length > 0 && settings.trustProxy,
    // Long enough for the largest post on a poor signal.
    requestTimeout: 30 * SECOND,
    http: { headersTimeout: 20 * SECOND, connectionsCheckingInterval: 5 * SECOND },
    // A post that arrives during shutdown is still stored.
    return503OnClosing: false,
    frameworkErrors(_error, _request, reply: FastifyReply) {
      reply.code(400).headers(SECURITY_HEADERS).send('That address is malformed.\n');
    },
  });
  app.server.keepAliveTimeout = 0;
  // Longer than a proxy keeps an idle connection, so that the proxy is the one to close it.
  closeSilentConnections(app.server, 2.5 * MINUTE);
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(SECURITY_HEADERS);
    done();
  });
  app.addHook('preClose', async () => {
    setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE).unref();
  });
  return app;
}

export interface Running {
  /** The address to open in a browser, with no closing slash. */
  url: string;
  close: () => Promise<void>;
}

export async function listen(app: FastifyInstance, host: string, port: number): Promise<Running> {
  try {
    return { url: await app.listen({ host, port }), close: () => app.close() };
  } catch (error) {
    await app.close();
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    const code = errorCode(error);
    throw new Problem(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop the other program, or set PORT to another number.`
        : `Cannot listen on ${host}, port ${port} (${code}). Check HOST and PORT.`,
    );
  }
}
