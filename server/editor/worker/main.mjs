/** The warm child process of the office's editor. ./client.ts starts it. */
import { loadBundled } from '../../../lib/build/load-bundled.mjs';

const ready = loadBundled(new URL('child/handlers.ts', import.meta.url)).then(
  ({ createHandler, styles }) => createHandler(styles),
);

// Listening from the start, since the first request comes while the bundle is being made.
process.on('message', async (request) => process.send(await (await ready)(request)));
process.on('disconnect', () => process.exit());
