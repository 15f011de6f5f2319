/** The warm child process of the office's editor. ./checker.ts starts it. */
import { loadBundled } from '../../../lib/build/load-bundled.mjs';

const ready = loadBundled(new URL('answers.ts', import.meta.url)).then(
  ({ answerQuestions, styles }) => answerQuestions(styles),
);

// Listening from the start, since the first question comes while the bundle is being made.
process.on('message', async (question) => process.send(await (await ready)(question)));
process.on('disconnect', () => process.exit());
