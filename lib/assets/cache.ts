import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';

/** A short name that changes whenever any of the inputs does. */
export function fingerprint(...inputs: (string | Buffer)[]): string {
  const hash = inputs.reduce((sum, input) => sum.update(input), createHash('sha256'));
  return hash.digest('hex').slice(0, 12);
}

/** The bytes kept under this name in .cache/assets, or else new ones. */
export async function cached(name: string, make: () => Promise<Buffer>): Promise<Buffer> {
  const folder = path.join(/*turbopackIgnore: true*/ process.cwd(), '.cache', 'assets');
  const file = path.join(/*turbopackIgnore: true*/ folder, name);
  const kept = await readFile(/*turbopackIgnore: true*/ file).catch(() => undefined);
  if (kept?.length) return kept;

  const bytes = await make();
  // Several build workers share the folder, and none may read half a file.
  const unfinished = `${file}.${randomUUID()}`;
  try {
    await mkdir(/*turbopackIgnore: true*/ folder, { recursive: true });
    await writeFile(/*turbopackIgnore: true*/ unfinished, bytes);
    await rename(/*turbopackIgnore: true*/ unfinished, file);
  } catch {
    // A cache that cannot be written costs only time.
  }
  return bytes;
}
