import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { send, TIMEOUT_MS } from './send';
import { APPLICATION, ENQUIRY } from './test-support/samples';

let server: Server;

async function receiver(listener: RequestListener) {
  server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

afterEach(() => {
  jest.useRealTimers();
  server.close();
  server.closeAllConnections();
});

test.each([
  ['enquiry', '/contactform', ENQUIRY],
  ['application', '/enrolnow', APPLICATION],
] as const)('an %s is posted to %s as JSON', async (form, route, answers) => {
  let received;
  const url = await receiver(async (request, reply) => {
    received = [request.method, request.url, request.headers['content-type'], await json(request)];
    reply.writeHead(201).end('{"reference":"ABC-123"}');
  });
  expect(await send(form, answers, url)).toEqual({ reference: 'ABC-123' });
  expect(received).toEqual(['POST', route, 'application/json', answers]);
});

test.each([
  ['a repeat', 200, '{"reference":"ABC-123"}', { reference: 'ABC-123' }],
  ['a Wi-Fi sign-in page', 200, '<h1>Sign in</h1>', { failure: 'unknown' }],
  ['a reply with no reference', 201, 'null', { failure: 'unknown' }],
  ['errors', 422, '{"errors":{"email":"No","other":"No"}}', { errors: { email: 'No' } }],
  ['errors that cannot be shown', 422, '{"errors":{"other":"No"}}', { failure: 'not-stored' }],
  ['a static host', 405, '', { failure: 'not-stored' }],
  ['too much', 413, '', { failure: 'too-large' }],
  ['too many', 429, '', { failure: 'too-many' }],
  ['a bad gateway', 502, '', { failure: 'unknown' }],
  ['a gateway’s timeout', 504, '', { failure: 'unknown' }],
  ['a fault', 500, '{"reference":"ABC-123"}', { failure: 'not-stored' }],
])('%s (%i) is understood', async (_, status, body, outcome) => {
  const url = await receiver((_request, reply) => reply.writeHead(status).end(body));
  expect(await send('enquiry', ENQUIRY, url)).toEqual(outcome);
});

test('a dropped connection may have carried the form', async () => {
  const url = await receiver((request) => request.socket.destroy());
  expect(await send('enquiry', ENQUIRY, url)).toEqual({ failure: 'unknown' });
});

test('a reply that never ends is given up on', async () => {
  const url = await receiver((_request, reply) => reply.writeHead(201).write('{"refer'));
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
  const outcome = send('enquiry', ENQUIRY, url);
  await once(server, 'request');
  jest.advanceTimersByTime(TIMEOUT_MS);
  expect(await outcome).toEqual({ failure: 'unknown' });
});
