/** The real server with the quick build. Each line on its input is the path of a change to publish. */
import { createInterface } from 'node:readline';
import { serve } from '@/server/serve';
import { readSettings } from '@/server/settings';

const settings = readSettings(process.env);
const { url, editor, close } = await serve(settings.outDir!, settings, console.log);
process.on('SIGTERM', () => close().then(() => process.exit()));
console.log(`The site is at ${url}`);
for await (const path of createInterface(process.stdin)) {
  const change = editor!.changes.get(path)!;
  editor!.publisher.publish([change], { ...change.authors[0]!, role: 'office' });
}
