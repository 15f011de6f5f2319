import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';

/** Names files in a folder that is removed when the suite ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'charity-pdf-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name: string) => join(folder, name);
}

/** Seeded noise, which is harder to compress than any real photograph. */
export async function writePhotograph(file: string) {
  const raw = { width: 1200, height: 900, channels: 3 } as const;
  const pixels = Buffer.alloc(raw.width * raw.height * raw.channels);
  for (let at = 0, seed = 1; at < pixels.length; at++) {
    seed = (seed * 48271) % 2147483647;
    pixels[at] = seed % 256;
  }
  await sharp(pixels, { raw }).jpeg({ quality: 95 }).toFile(file);
  return file;
}
