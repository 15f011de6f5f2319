import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, listPages } from '@/lib/build/files';
import { readContent } from '@/lib/content/load';
import { CONTENT_DIR, OUT_DIR } from './settings';

export function readBuilt(path: string, dir = OUT_DIR) {
  return readFileSync(join(dir, decodeURIComponent(path).replace(/\/$/, '/index.html')), 'utf8');
}

export const builtFiles = (dir = OUT_DIR) => listFiles(dir).map((path) => `/${path}`);
export const builtPages = (dir = OUT_DIR) => listPages(dir);

export function manifest(dir = OUT_DIR) {
  return JSON.parse(readBuilt('/site.json', dir));
}

export function sitemapHrefs(dir = OUT_DIR) {
  const { url } = manifest(dir);
  return [...readBuilt('/sitemap.xml', dir).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, loc]) =>
    loc.replace(url, ''),
  );
}

let reading;

/** The content that the site was built from. */
export async function model() {
  reading ??= readContent(CONTENT_DIR);
  return (await reading).content;
}
