import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** After a crash or a full disk, the file holds all that it held before or all of `data`. */
export function writeWhole(file: string, data: string | Buffer): void {
  const partial = join(dirname(file), `.${randomUUID()}.partial`);
  try {
    writeFileSync(partial, data, { flush: true });
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
