import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentDirectory } from '@/lib/settings/environment';

const COPY = '.cache/bench/content';

/** A scratch copy of the content, with each file in these folders repeated under new titles. */
export function copyContent(folders: string[] = [], times = 1): string {
  rmSync(COPY, { recursive: true, force: true });
  cpSync(contentDirectory(), COPY, { recursive: true });
  for (const folder of folders.map((name) => join(COPY, name))) {
    for (const name of readdirSync(folder).filter((each) => each.endsWith('.md'))) {
      const text = readFileSync(join(folder, name), 'utf8');
      for (let copy = 2; copy <= times; copy += 1) {
        const renamed = text
          .replace(/^(title|full_name): "?(.*?)"?$/gm, `$1: Copy ${copy} of $2`)
          .replace(/^(form_value|previous_titles):.*\n(\s*- .*\n)*/gm, '');
        writeFileSync(join(folder, `copy-${copy}-${name}`), renamed);
      }
    }
  }
  return COPY;
}
