import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This code runs at different depths: from the source, from a bundle and from a release's dist/. */
function nearestPackage(folder: string): string {
  const isTop = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isTop ? folder : nearestPackage(dirname(folder));
}

/** The root of the clone, or of the installed release. */
export const PROJECT_DIR = nearestPackage(dirname(fileURLToPath(import.meta.url)));
