/** Runs the script that is named first, as `node --import tsx` would, but a second sooner. */
import { pathToFileURL } from 'node:url';
import { loadBundled } from './load-bundled.mjs';

await loadBundled(pathToFileURL(process.argv[2]));
