import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { iconsFrom } from '@/lib/assets/pictures/icons';
import type { Content } from '@/lib/model/content';
import { pageHref } from '@/lib/model/fixed-pages';
import { listPlaces } from '@/lib/model/places';
import { MENUS } from '@/lib/routes/addresses';
import { headersFile } from '@/lib/routes/headers';
import type { SpellingTable } from '@/lib/routes/spellings';
import { insertAfter, pageFile, write } from '../files';
import { compress } from './compress';
import { securityPolicy } from './content-security';
import { subsetFonts } from './font-subset';
import { checkSlots, hasForm } from './form-slots';
import { endedScript } from './hide-ended';
import { writeMovedPages } from './moved-pages';
import { withoutNextRuntime } from './next-runtime';
import { withOwnStyles } from './page-styles';
import { bundle, PAGE_SCRIPTS, writeIslands } from './scripts';
import { removeUnusedFiles } from './unused-files';

const NOT_FOUND = '404.html';
const CHARSET = '<meta charSet="utf-8"/>';
/** This runs before the first paint, so parts that need a script never flash in or out. */
const MARK_SCRIPTED = "<script>document.documentElement.dataset.scripted=''</script>";

/** The table goes into the 404 page, which must stay light however much news there is. */
function withoutNews(spellings: SpellingTable): SpellingTable {
  const list = pageHref('news-and-events');
  return Object.fromEntries(
    Object.entries(spellings).filter(([, href]) => href === list || !href.startsWith(list)),
  );
}

/** Next repeats each sharing tag for X, which reads the usual ones, and preloads a font for every page. */
function withoutUnusedTags(html: string): string {
  const lean = html.replace(/<meta name="twitter:(?!card)[^>]*>/g, '');
  const usesFont = /<html[^>]* class=/.test(html);
  return usesFont ? lean : lean.replace(/<link rel="preload"[^>]* as="font"[^>]*>/, '');
}

function finishPages(dir: string, content: Content): void {
  const islands = writeIslands(dir);
  const scripts = { everyPage: bundle('every-page'), formPage: bundle('form-page') };
  for (const file of [NOT_FOUND, ...listPlaces(content).map(({ href }) => pageFile(href))]) {
    const page = withoutNextRuntime(readFileSync(join(dir, file), 'utf8'));
    checkSlots(file, page, content);

    const script = hasForm(file, content) ? scripts.formPage : scripts.everyPage;
    let last = `<script data-islands="${islands}">${script}</script>`;
    const own = PAGE_SCRIPTS.find(({ href }) => pageFile(href) === file);
    if (own) last += `<script>${bundle(own.name)}</script>`;
    let html = insertAfter(page, '</footer>', last);
    if (file === NOT_FOUND) {
      const first = bundle('not-found-page', { SPELLINGS: withoutNews(content.spellings) });
      html = insertAfter(html, CHARSET, `<script>${first}</script>`);
    }
    html = withoutUnusedTags(insertAfter(html, CHARSET, MARK_SCRIPTED + endedScript(html)));
    const policy = securityPolicy(html, content.forms);
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}"/>`;
    write(dir, file, insertAfter(withOwnStyles(html), CHARSET, meta));
  }
}

/** Each course folder gets a 404 page that says "almost ready" without needing a script. */
function writeCourseNotFoundPages(dir: string): void {
  const html = insertAfter(
    readFileSync(join(dir, NOT_FOUND), 'utf8'),
    '<html',
    ' data-missing="course"',
  );
  for (const menu of MENUS) write(dir, `${menu}/${NOT_FOUND}`, html);
}

/** Turns Next's export into the site that is published. */
export async function finishExport(dir: string, content: Content): Promise<void> {
  finishPages(dir, content);
  writeCourseNotFoundPages(dir);
  writeMovedPages(dir, content);
  write(dir, '_headers', headersFile());
  const icons = content.site.logo ? await iconsFrom(content.site.logo) : {};
  for (const [name, bytes] of Object.entries(icons)) write(dir, name, bytes);
  removeUnusedFiles(dir);
  await subsetFonts(dir);
  await compress(dir);
}
