import { request as send, type IncomingMessage, type ServerResponse } from 'node:http';
import { FORMS } from '@/lib/forms/definitions';
import { pageHref } from '@/lib/model/fixed-pages';

const THANKS = [pageHref('enquiry-sent'), pageHref('application-sent')];

/** A form's post, or a thank-you page that must show a reference. */
export function isForReceiver({ url = '' }: IncomingMessage): boolean {
  if (Object.values(FORMS).some(({ route }) => route === url.split('?')[0])) return true;
  return THANKS.some((href) => url.startsWith(`${href}?reference=`));
}

export function forward(request: IncomingMessage, response: ServerResponse, origin: string): void {
  const { method, headers, url } = request;
  const onward = send(origin + url, { method, headers }, (reply) => {
    reply.pipe(response.writeHead(reply.statusCode!, reply.headers));
  });
  request.pipe(onward.on('error', () => response.destroy()));
}
