import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '@/lib/model/content';
import { listPlaces } from '@/lib/model/places';
import { pageFile } from '../files';

/** The bytes that a first visit on a phone may cost, leaving out the scripts that forms need. */
const BUDGET = 60_000;

function wireBytes(dir: string, path: string): number {
  const file = [`${path}.br`, path].map((name) => join(dir, name)).find(existsSync);
  return file ? statSync(file).size : 0;
}

/** The font, and each picture in the first format offered, at about the width of a phone's screen. */
function assetsOf(html: string): Set<string> {
  const pictures = [...html.matchAll(/<picture.*?<\/picture>|<img [^>]*>/gs)].map(([tag]) => {
    const copies = [...(/srcset="([^"]*)"/i.exec(tag)?.[1] ?? '').matchAll(/(\/\S+) (\d+)w/g)];
    const copy = copies.find(([, , width]) => Number(width) >= 640) ?? copies.at(-1);
    return copy?.[1] ?? / src="([^"]*)"/.exec(tag)?.[1] ?? '';
  });
  return new Set([...pictures, ...(html.match(/\/_next\/[^"()]*\.woff2/g) ?? [])]);
}

/** These are only warnings: an editor's photograph or long page should never stop a build. */
export function heavyPageWarnings(dir: string, content: Content): string[] {
  return listPlaces(content).flatMap(({ href, entry }) => {
    const assets = assetsOf(readFileSync(join(dir, pageFile(href)), 'utf8'));
    const paths = [pageFile(href), ...[...assets].map(decodeURIComponent)];
    const bytes = paths.reduce((sum, path) => sum + wireBytes(dir, path), 0);
    if (bytes <= BUDGET) return [];
    return (
      `"${entry.title}" costs a visitor about ${Math.round(bytes / 1000)} KB, and we aim for ` +
      `${BUDGET / 1000} KB. Fewer or plainer pictures, or a shorter page, would help.`
    );
  });
}
