import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, write } from './files';

const HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Asks Chrome to compile Next's scripts in the background as they arrive. Otherwise it compiles
 * each function when first called, and a slow phone stops answering taps while React starts.
 */
export function addCompileHints(dir: string): void {
  const chunks = join(dir, '_next/static/chunks');
  for (const file of listFiles(chunks).filter((name) => name.endsWith('.js'))) {
    write(chunks, file, HINT + readFileSync(join(chunks, file), 'utf8'));
  }
}
