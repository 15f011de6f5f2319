import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import type { Settings } from './settings';
import { CommandError, errorCode } from './support/errors';
import { MINUTE, SECOND } from './support/time';

/**
 * Sent with every reply. Each page's own meta tag says which scripts may run; the policy here adds
 * what a meta tag cannot say. deploy/nginx-pages.conf sends the same headers.
 */
export const SECURITY_HEADERS = {
  'content-security-policy': "frame-ancestors 'none'; base-uri 'none'",
  'cross-origin-opener-policy': 'same-origin-allow-popups',
  'permissions-policy': 'camera=(), geolocation=(), microphone=()',
  'referrer-policy': 'strict-origin-when-cross-origin',
  // Browsers heed this over HTTPS only. The charity's other subdomains are not ours to bind.
  'strict-transport-security': 'max-age=31536000',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
} as const;

const SHUTDOWN_GRACE = 5 * SECOND;

/** A server with no routes yet. It keeps no request log, since an IP address is personal data. */
export function createApp(settings: Settings): FastifyInstance {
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
    frameworkErrors(_error, _request, reply: FastifyReply) {
      reply.code(400).headers(SECURITY_HEADERS).send('That address is malformed.\n');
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
