import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUT_DIR } from './settings';

export function readBuilt(path: string, dir = OUT_DIR) {
  return readFileSync(join(dir, decodeURIComponent(path).replace(/\/$/, '/index.html')), 'utf8');
}

export function builtFiles(dir = OUT_DIR) {
  return readdirSync(dir, { recursive: true, encoding: 'utf8' }).map(
    (path) => `/${path.replaceAll('\\', '/')}`,
  );
}

/** The href of every page in the export, whether or not anything links to it. */
export function builtPages(dir = OUT_DIR) {
  return builtFiles(dir)
    .filter((path) => path.endsWith('/index.html'))
    .map((path) =>
      path
        .replace(/index\.html$/, '')
        .split('/')
        .map(encodeURIComponent)
        .join('/'),
    )
    .sort();
}

export function manifest(dir = OUT_DIR) {
  return JSON.parse(readBuilt('/site.json', dir));
}

export function sitemapHrefs(dir = OUT_DIR) {
  const { url } = manifest(dir);
  return [...readBuilt('/sitemap.xml', dir).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, loc]) =>
    loc.replace(url, ''),
  );
}

/** These load React at once. Every other page is a reading page. */
export const INTERACTIVE = ['/Contact%20Us/', '/How%20To%20Enrol/', '/Find%20A%20Course/'];
