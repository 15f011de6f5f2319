/** Keeps what is slow to make between builds, under a name that says what it was made from. */
import { createHash, randomUUID } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';

const FINGERPRINT_LENGTH = 12;

/** Room for what the latest build did not use, such as the pages as they were before an edit. */
const SPARE_BYTES = 50 * 2 ** 20;
/** The least that a file takes on a disk. */
const BLOCK = 4096;

const folder = (): string => path.join(/*turbopackIgnore: true*/ process.cwd(), '.cache', 'assets');

/** A short name that changes whenever any of the inputs does. */
export function fingerprint(...inputs: (string | Buffer)[]): string {
  const hash = inputs.reduce((sum, input) => sum.update(input), createHash('sha256'));
  return hash.digest('hex').slice(0, FINGERPRINT_LENGTH);
}

/** The ending keeps these from earlier releases, whose files had no fingerprint inside. */
const fileFor = (name: string): string =>
  path.join(/*turbopackIgnore: true*/ folder(), `${name}.kept`);

/** A file starts with the fingerprint of the rest, so one that a power cut damaged is not used. */
function readEntry(name: string): Buffer | undefined {
  try {
    const kept = readFileSync(/*turbopackIgnore: true*/ fileFor(name));
    const bytes = kept.subarray(FINGERPRINT_LENGTH);
    if (kept.toString('latin1', 0, FINGERPRINT_LENGTH) !== fingerprint(bytes)) return undefined;
    utimesSync(/*turbopackIgnore: true*/ fileFor(name), new Date(), new Date());
    return bytes;
  } catch {
    return undefined;
  }
}

function writeEntry(name: string, bytes: Buffer): Buffer {
  // Several build workers share the folder, and none may read half a file.
  const unfinished = fileFor(randomUUID());
  try {
    mkdirSync(/*turbopackIgnore: true*/ folder(), { recursive: true });
    const signed = Buffer.concat([Buffer.from(fingerprint(bytes)), bytes]);
    writeFileSync(/*turbopackIgnore: true*/ unfinished, signed);
    renameSync(/*turbopackIgnore: true*/ unfinished, fileFor(name));
  } catch {
    // A cache that cannot be written costs only time.
  }
  return bytes;
}

/** The bytes kept under this name in .cache/assets, or else new ones. With no name, none are kept. */
export async function cached(
  name: string | undefined,
  make: () => Promise<Buffer>,
): Promise<Buffer> {
  return name ? (readEntry(name) ?? writeEntry(name, await make())) : make();
}

/** This is the synchronous `cached`, for plain data. */
export function cachedData<T>(name: string | undefined, make: () => T): T {
  return name ? deserialize(readEntry(name) ?? writeEntry(name, serialize(make()))) : make();
}

/**
 * Names what our own code makes from these inputs, so it changes with the code too. Only a build
 * has a fingerprint of the code: a preview's may change while it runs.
 */
export function nameInBuild(kind: string, ...inputs: unknown[]): string | undefined {
  const code = process.env.CODE_FINGERPRINT;
  return code && `${kind}-${fingerprint(code, JSON.stringify(inputs))}`;
}

export function emptyCache(): void {
  rmSync(/*turbopackIgnore: true*/ folder(), { recursive: true, force: true });
}

/** Keeps all that has been used since this time, and as much of the newest rest as there is room for. */
export function trimCache(since: number): void {
  try {
    const spare = readdirSync(/*turbopackIgnore: true*/ folder())
      .map((name) => path.join(/*turbopackIgnore: true*/ folder(), name))
      .map((file) => ({ file, stats: statSync(/*turbopackIgnore: true*/ file) }))
      .filter(({ stats }) => stats.mtimeMs < since)
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
    let room = SPARE_BYTES;
    for (const { file, stats } of spare) {
      room -= Math.max(stats.size, BLOCK);
      if (room < 0) rmSync(/*turbopackIgnore: true*/ file);
    }
  } catch {
    // A preview may be writing here too. The next build will try again.
  }
}
