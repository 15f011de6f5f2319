import type { FastifyReply, FastifyRequest } from 'fastify';
import { MENUS } from '@/lib/routes/addresses';
import { resolveSpelling } from '@/lib/routes/spellings';
import { savedAnswersId } from '@/lib/model/finder/questions';
import { pageHref } from '@/lib/model/fixed-pages';
import type { LiveSite } from './live-site';
import { sendFile } from './send-file';
import type { SiteFile } from './snapshot';

type Located = { status: 301; href: string } | { status: 200 | 400 | 404; file?: SiteFile };

const FINDER = pageHref('find-a-course');

export function serveSite(site: LiveSite, request: FastifyRequest, reply: FastifyReply): void {
  const [rawPath = ''] = request.url.split('?', 1);
  const step = rawPath === FINDER && savedAnswersId(request.url.slice(rawPath.length));
  if (step) return void reply.redirect(`${FINDER}#${step}`, 302);

  const located = locate(rawPath, site);
  reply.code(located.status);

  if (located.status === 301) {
    // A browser keeps a bare 301 for ever, which would loop if a page took its old title back.
    reply.header('cache-control', 'no-cache');
    reply.redirect(located.href + request.url.slice(rawPath.length), 301);
  } else if (located.file) {
    sendFile(request, reply, located.file);
  } else {
    reply.send('Oops Page Not Found\n');
  }
}

/** What an address means. `rawPath` is as the browser sent it, without its query. */
function locate(rawPath: string, site: LiveSite): Located {
  const path = decode(rawPath);
  if (path === undefined) return { status: 400, file: site.file('/404.html') };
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
  const picture = renamedPicture(path, site);
  return picture ? { status: 301, href: picture } : notFound(path, site);
}

/** A picture's address starts with its page's title, which can change. The rest tells which it is. */
function renamedPicture(path: string, site: LiveSite): string | undefined {
  const [, ending] = /^\/pictures\/[\w-]+(-[\da-f]{12}(-\d+)?\.\w+)$/.exec(path) ?? [];
  return ending && [...site.snapshot.files.keys()].find((each) => each.endsWith(ending));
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
