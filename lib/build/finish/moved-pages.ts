/** A small page stands at each old address, for hosts that cannot send a redirect. */
import type { Content } from '@/lib/model/content';
import { escapeHtml } from '@/lib/model/entries';
import { listPlaces } from '@/lib/model/places';
import { pageFile, write } from '../files';

function movedPage(title: string, href: string, siteUrl: string): string {
  const name = escapeHtml(title);
  const link = escapeHtml(href);
  return `<!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="0; url=${link}">
<link rel="canonical" href="${escapeHtml(siteUrl)}${link}">
<title>${name} has moved</title></head>
<body><main><h1>This page has moved</h1><p><a href="${link}">Go to ${name}</a></p></main></body></html>`;
}

export function writeMovedPages(dir: string, content: Content): void {
  for (const { entry, href } of listPlaces(content)) {
    // On macOS and Windows, a title that changed only its capitals still names the same folder.
    const moved = entry.previous_hrefs.filter((old) => old.toLowerCase() !== href.toLowerCase());
    for (const old of moved)
      write(dir, pageFile(old), movedPage(entry.title, href, content.site.url));
  }
}
