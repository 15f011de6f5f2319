/** Does for a plain static host what server/site/serve-site.ts does. It runs before the first paint. */
import { MENUS } from '@/lib/routes/addresses';
import { resolveSpelling, type SpellingTable } from '@/lib/routes/spellings';

declare const SPELLINGS: SpellingTable;

const { pathname, search, hash } = location;
const href = resolveSpelling(pathname, SPELLINGS);

// If the host cannot find the real address either, going there again would never end.
if (href && href !== pathname) location.replace(href + search + hash);
if (MENUS.some((menu) => pathname.toLowerCase().startsWith(`/${menu.toLowerCase()}/`))) {
  document.documentElement.dataset.missing = 'course';
}
