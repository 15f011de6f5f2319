/** The headers that every host should send. A browser test holds deploy/nginx-pages.conf to these. */

/** Each page's own meta tag says which scripts may run; this adds what a meta tag cannot say. */
const POLICY = "frame-ancestors 'none'; base-uri 'none'";

export const SECURITY_HEADERS = {
  'content-security-policy': POLICY,
  'cross-origin-opener-policy': 'same-origin-allow-popups',
  'permissions-policy': 'camera=(), geolocation=(), microphone=()',
  'referrer-policy': 'strict-origin-when-cross-origin',
  // Browsers heed this over HTTPS only. The charity's other subdomains are not ours to bind.
  'strict-transport-security': 'max-age=31536000',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
} as const;

/** Opened by itself, an SVG file is a document, and could run a script as this site. */
export const SVG_POLICY = `${POLICY}; sandbox`;

/** A file here changes its name with its content, so a browser may keep it for good. */
export const HASHED_FOLDERS = ['/_next/static/', '/pictures/'];
export const KEEP_FOR_GOOD = 'public, max-age=31536000, immutable';

/** The `_headers` file that Netlify and Cloudflare Pages read. Both revalidate all else. */
export function headersFile(): string {
  const rule = (path: string, headers: Record<string, string>): string =>
    [path, ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`), ''].join('\n');
  return [
    rule('/*', SECURITY_HEADERS),
    rule('/*.svg', { 'content-security-policy': SVG_POLICY }),
    ...HASHED_FOLDERS.map((folder) => rule(`${folder}*`, { 'cache-control': KEEP_FOR_GOOD })),
  ].join('\n');
}
