import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { closeSilentConnections } from './idle-connections';

test('closes a silent connection, and keeps one that is in use', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  const server = createServer((socket) => socket.pipe(socket)).listen(0, '127.0.0.1');
  closeSilentConnections(server, 1000);
  await once(server, 'listening');
  const [silent, busy] = [0, 1].map(() => connect(server.address().port, '127.0.0.1'));
  const echo = async (socket) => String((await once(socket.write('x') && socket, 'data'))[0]);
  await echo(silent);

  for (let period = 0; period < 3; period++) {
    await echo(busy);
    jest.advanceTimersByTime(1000);
  }
  if (!silent.closed) await once(silent, 'close');
  expect(await echo(busy)).toBe('x');

  busy.destroy();
  await once(server.close(), 'close');
  jest.useRealTimers();
});
