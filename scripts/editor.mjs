/** The warm child process of the office's editor. server/editor/checker.ts starts it. */
import { loadBundled } from './support/run-bundled.mjs';

const ready = loadBundled(new URL('editor/answers.ts', import.meta.url)).then(
  ({ answerQuestions, styles }) => answerQuestions(styles),
);

// Listening from the start, since the first question comes while the bundle is being made.
process.on('message', async (question) => process.send(await (await ready)(question)));
process.on('disconnect', () => process.exit());
