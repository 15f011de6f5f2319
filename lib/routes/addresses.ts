/** The two menus, which are also the first part of every course's address. */
export const MENUS = ['Training', 'Certifications'] as const;
export type MenuName = (typeof MENUS)[number];

/** Top-level names that the build or the server uses, so no page may take them. */
export const RESERVED_NAMES = [
  ...['404', '404.html', 'index', 'index.html', '_next', '_not-found', 'search.json'],
  ...['documents', 'pictures', 'sharing', 'contactform', 'enrolnow', 'healthz'],
  ...[
    'site.json',
    'feed.xml',
    'sitemap.xml',
    'robots.txt',
    'favicon.ico',
    'icon.svg',
    'apple-icon.png',
  ],
];

/** A title as a folder name: unchanged, but for what Windows or an address cannot hold. */
export function segmentFor(title: string): string {
  return title
    .normalize('NFC')
    .replace(/[/\\:*?"<>|#%\s]+/g, ' ')
    .replace(/^[. ]+|[. ]+$/g, '');
}

/** Builds every page's href. `+` and `&` are encoded, since some hosts read a bare `+` as a space. */
export function hrefFor(...titles: string[]): string {
  return `/${titles.map((title) => `${encodeURIComponent(segmentFor(title))}/`).join('')}`;
}

export const FEED_HREF = '/feed.xml';

/** Any download, by its whole name. */
export function fileHref(file: string): string {
  return `/documents/${encodeURIComponent(file)}`;
}

export function documentHref(fileName: string): string {
  return fileHref(`${fileName}.pdf`);
}

export function calendarFile(kind: 'class' | 'event', fileName: string): string {
  return `${kind}-${fileName}.ics`;
}

/** An exam's row in the comparison on the Certifications page. */
export function examRowId(fileName: string): string {
  return `exam-${fileName}`;
}
