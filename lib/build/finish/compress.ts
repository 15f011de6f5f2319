import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { cached, fingerprint } from '@/lib/assets/cache';
import { listFiles } from '../files';

const TEXT = /\.(html|js|css|svg|xml|json|txt)$/;
/** Smaller than this, a file fits in one packet as it is. */
const WORTH_COMPRESSING = 256;

async function compressFile(path: string): Promise<void> {
  const bytes = readFileSync(path);
  if (bytes.length < WORTH_COMPRESSING) return;
  const params = {
    [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
    [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MAX_QUALITY,
  };
  const { brotli, zlib } = process.versions;
  const name = fingerprint(JSON.stringify([params, brotli, zlib]), bytes);
  const makers = {
    br: () => promisify(brotliCompress)(bytes, { params }),
    gz: () => promisify(gzip)(bytes, { level: 9 }),
  };
  for (const [ending, make] of Object.entries(makers)) {
    writeFileSync(`${path}.${ending}`, await cached(`${name}.${ending}`, make));
  }
}

/** Writes `.br` and `.gz` beside each text file, for a server to choose from. */
export async function compress(dir: string): Promise<void> {
  const queue = listFiles(dir).filter((path) => TEXT.test(path));
  async function work(): Promise<void> {
    for (let path; (path = queue.pop());) await compressFile(join(dir, path));
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}
