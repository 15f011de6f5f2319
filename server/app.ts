import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { SECURITY_HEADERS } from '@/lib/routes/headers';
import type { Settings } from './settings';
import { CommandError, errorCode } from './support/reporting';
import { MINUTE, SECOND } from './support/time';

const SHUTDOWN_GRACE = 5 * SECOND;

/**
 * A server with no routes yet. It keeps no request log, since an IP address is personal data.
 * `onMalformed` answers an address that the router cannot decode.
 */
export function createApp(
  settings: Settings,
  onMalformed: (request: FastifyRequest, reply: FastifyReply) => void,
): FastifyInstance {
  const app = Fastify({
    trustProxy: settings.trustProxy.length > 0 && settings.trustProxy,
    // Long enough for the largest post on a poor signal.
    requestTimeout: 30 * SECOND,
    http: { headersTimeout: 20 * SECOND, connectionsCheckingInterval: 5 * SECOND },
    // Longer than a proxy keeps an idle connection, so that the proxy is the one to close it.
    keepAliveTimeout: 2.5 * MINUTE,
    connectionTimeout: 2.5 * MINUTE,
    // A post that arrives during shutdown is still stored.
    return503OnClosing: false,
    frameworkErrors(_error, request: FastifyRequest, reply: FastifyReply) {
      onMalformed(request, reply.headers(SECURITY_HEADERS));
    },
  });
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
    throw new CommandError(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop the other program, or set PORT to another number.`
        : `Cannot listen on ${host}, port ${port} (${code}). Check HOST and PORT.`,
    );
  }
}
