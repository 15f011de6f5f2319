import { escapeHtml } from '@/lib/model/html';

/** Stands at a page's old address, for hosts that cannot send a redirect. */
export function movedPage(title: string, href: string, siteUrl: string): string {
  const [name, link] = [escapeHtml(title), escapeHtml(href)];
  return `<!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="0; url=${link}">
<link rel="canonical" href="${escapeHtml(siteUrl)}${link}">
<title>${name} has moved</title></head>
<body><main><h1>This page has moved</h1><p><a href="${link}">Go to ${name}</a></p></main></body></html>`;
}
