import { MENUS } from '@/lib/routes/addresses';
import { resolveSpelling } from '@/lib/routes/spellings';
import type { LiveSite } from './live-site';
import type { SiteFile } from './snapshot';

export type Located =
  | { status: 200; file: SiteFile }
  | { status: 301; href: string }
  | { status: 400 }
  | { status: 404; file?: SiteFile };

/** What an address means. `rawPath` is as the browser sent it, without its query. */
export function locate(rawPath: string, site: LiveSite): Located {
  const path = decode(rawPath);
  if (path === undefined) return { status: 400 };
  if (/\/404(\.html|\/|\/index\.html)?$/.test(path)) return notFound(path, site);

  const isFolder = path.endsWith('/');
  const file = site.file(isFolder ? `${path}index.html` : path);
  if (file && !isFolder && !path.endsWith('/index.html')) return { status: 200, file };

  // The table comes first: a page's previous title has a stub, meant for plain static hosts.
  const href = resolveSpelling(rawPath, site.snapshot.manifest.spellings);
  if (href !== undefined && decode(href) !== path) return { status: 301, href };
  if (file) return { status: 200, file };
  if (site.file(`${path}/index.html`)) {
    return { status: 301, href: `${path.split('/').map(encodeURIComponent).join('/')}/` };
  }
  return notFound(path, site);
}

function decode(rawPath: string): string | undefined {
  try {
    const path = decodeURIComponent(rawPath);
    return /^[^/]|[\0-\x1f\\]|\/\.\.(\/|$)/.test(path) ? undefined : path;
  } catch {
    return undefined;
  }
}

/** An unknown course gets its menu's "almost ready" page. */
function notFound(path: string, site: LiveSite): Located {
  const menu = MENUS.find((name) => path.toLowerCase().startsWith(`/${name.toLowerCase()}/`));
  return { status: 404, file: (menu && site.file(`/${menu}/404.html`)) ?? site.file('/404.html') };
}
