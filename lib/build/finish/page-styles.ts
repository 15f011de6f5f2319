/** Next prints the styles of the whole site in every page. This leaves each page only its own. */
import { parse } from 'postcss';
import { cachedData, nameInBuild } from '@/lib/assets/cache';
import { addFallbacks } from './style-fallbacks';
import { removeUnusedRules, removeUnusedVariables, unusedSelectorParts } from './unused-styles';

const INLINE_STYLES = /(?<=<style data-precedence[^>]*>).*?(?=<\/style>)/s;

/** Pages of one kind use the same classes, so most pages can reuse another's sheet. */
const sheets = new Map<string, string>();

function rewriteSheet(css: string, unusedParts: Set<string>): string {
  const sheet = parse(css);
  removeUnusedRules(sheet, unusedParts);
  addFallbacks(sheet);
  removeUnusedVariables(sheet);
  return sheet.toString();
}

export function withOwnStyles(html: string): string {
  const page = html.replace(INLINE_STYLES, '');
  return html.replace(INLINE_STYLES, (css) => {
    const unusedParts = unusedSelectorParts(css, page);
    const key = [...unusedParts, css].join();
    const sheet =
      sheets.get(key) ??
      cachedData(nameInBuild('styles', key), () => rewriteSheet(css, unusedParts));
    sheets.set(key, sheet);
    return sheet;
  });
}
