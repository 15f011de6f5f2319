import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';

/** The picture kept from the last time that the inputs were the same, or else a new one. */
export async function cached(
  folder: string,
  inputs: (string | Buffer)[],
  make: () => Promise<Buffer>,
): Promise<Buffer> {
  const hash = inputs.reduce((sum, input) => sum.update(input), createHash('sha256'));
  const file = path.join(/*turbopackIgnore: true*/ folder, `${hash.digest('hex')}.png`);
  const kept = await readFile(/*turbopackIgnore: true*/ file).catch(() => undefined);
  if (kept) return kept;

  const bytes = await make();
  // Several build workers share the folder, and none may read half a file.
  const unfinished = `${file}.${randomUUID()}`;
  await mkdir(/*turbopackIgnore: true*/ folder, { recursive: true });
  await writeFile(/*turbopackIgnore: true*/ unfinished, bytes);
  await rename(/*turbopackIgnore: true*/ unfinished, file);
  return bytes;
}
