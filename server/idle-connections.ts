import type { Server, Socket } from 'node:net';

/**
 * Closes each connection that moves no bytes for a whole period. Node's own timeouts would do it,
 * but they reset a timer at every request, which costs a fifth of the server's speed.
 */
export function closeSilentConnections(server: Server, period: number): void {
  const moved = new Map<Socket, number>();
  server.on('connection', (socket) => {
    moved.set(socket, -1);
    socket.on('close', () => moved.delete(socket));
  });
  const timer = setInterval(() => {
    for (const [socket, before] of moved) {
      const now = socket.bytesRead + socket.bytesWritten - socket.writableLength;
      if (now === before) socket.destroy();
      else moved.set(socket, now);
    }
  }, period).unref();
  server.on('close', () => clearInterval(timer));
}
