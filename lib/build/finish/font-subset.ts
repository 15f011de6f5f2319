/** Next ships the whole variable font, with features and weights that no style asks for. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import subsetFont from 'subset-font';
import { cached, fingerprint, nameInBuild } from '@/lib/assets/cache';
import { listFiles, write } from '../files';

const SUBSET = {
  targetFormat: 'woff2' as const,
  keepFeatures: ['ccmp', 'kern', 'mark', 'mkmk', 'rvrn', 'tnum'],
  variationAxes: { wght: { min: 300, max: 800 } },
};

/** Keeps every character, and drops the fractions, the other figures and the heaviest weights. */
export async function subsetFonts(dir: string): Promise<void> {
  for (const file of listFiles(dir).filter((path) => /^_next\/.*\.woff2$/.test(path))) {
    const whole = readFileSync(join(dir, file));
    const characters = String.fromCodePoint(...(create(whole) as Font).characterSet);
    const name = nameInBuild('font', fingerprint(whole));
    write(dir, file, await cached(name, () => subsetFont(whole, characters, SUBSET)));
  }
}
