/** Next gives every page the styles of the whole site, and the font with all that it can do. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import { AtRule, list, parse, Rule, type Container, type Declaration } from 'postcss';
import subsetFont from 'subset-font';
import { cached, cachedData, fingerprint, nameInBuild } from '@/lib/assets/cache';
import { SUBJECTS } from '@/lib/model/courses';
import { listFiles, write } from './files';

const STYLES = /(?<=<style data-precedence[^>]*>).*?(?=<\/style>)/s;

/** What few pages have, and no script or slot adds: as it is in a selector, and in a page. */
const SELDOM_USED = new Map([
  ...['table', 'th', 'td', 'blockquote', 'pre'].map((tag) => [tag, `<${tag}`] as const),
  ['table-scroll', 'table-scroll'],
  ['li[dir]', '<li dir='],
  ['needs-script', 'needs-script'],
  ['[data-align=right]', 'data-align'],
  ['[data-align=center]', 'data-align'],
  ['[data-tone=caution]', 'data-tone="caution"'],
  ...SUBJECTS.map(
    (name) => [`[data-subject=${name.replace(' ', '\\ ')}]`, `data-subject="${name}"`] as const,
  ),
]);

/** What a page must have for it to match. Whatever is in brackets, as in `:not()`, may not be. */
function partsOf(selector: string): string[] {
  return selector.replace(/\(.*\)/g, '').match(/li\[dir]|\[.*?]|[\w-]+/g) ?? [];
}

/** Chrome 80 and iOS 14.0 lack `padding-inline` and its kin. Next splits only those with no `var()`. */
function splitSides(both: Declaration): void {
  const [start, end = start] = list.space(both.value);
  both.cloneBefore({ prop: `${both.prop}-start`, value: start });
  both.cloneBefore({ prop: `${both.prop}-end`, value: end });
  both.remove();
}

/** They also ignore a flex box's gap. That cannot be asked about, but `inset` came at the same time. */
function standInForGap(box: Rule): void {
  const values: Record<string, string> = {};
  box.walkDecls(({ prop, value }) => void (values[prop] = value));
  const [row, column = values['column-gap'] ?? row] = values.gap ? list.space(values.gap) : [];
  const stacked = values['flex-direction'] === 'column';
  const items = new Rule({
    selectors: box.selectors.map((selector) => `${selector}>*`),
    raws: { before: '' },
  });
  if (column && !stacked) items.append({ prop: 'margin-inline-end', value: column });
  if (row && (stacked || values['flex-wrap']))
    items.append({ prop: 'margin-block-end', value: row });
  if (items.first)
    box.after(
      new AtRule({ name: 'supports', params: 'not (inset:0)', raws: { before: '' } }).append(items),
    );
}

function without(absent: Set<string>, css: string): string {
  const sheet = parse(css);
  sheet.walkRules((rule) => {
    const selectors = rule.selectors.filter(
      (selector) => !partsOf(selector).some((name) => absent.has(name)),
    );
    if (selectors.length > 0) return void (rule.selectors = selectors);
    const parent = rule.parent as Container;
    rule.remove();
    if (parent.nodes?.length === 0) parent.remove();
  });
  sheet.walkDecls(/^(margin|padding)-(inline|block)$/, splitSides);
  sheet.walkDecls(
    'display',
    (display) => void (/flex$/.test(display.value) && standInForGap(display.parent as Rule)),
  );
  // Twice, since a meaning that goes may have been a colour's only use.
  for (let pass = 0; pass < 2; pass++) {
    const used = new Set(sheet.toString().match(/(?<=var\()--[\w-]+/g));
    sheet.walkDecls(/^--/, (token) => void (used.has(token.prop) || token.remove()));
  }
  return sheet.toString();
}

/** Pages of one kind use the same classes, so most sheets have been made before. */
const made = new Map<string, string>();

/**
 * Drops the rules of the components that a page does not have: those for a class of a CSS Module,
 * or of the forms, that is in neither its markup nor its scripts. Other global classes always stay.
 */
export function withOwnStyles(html: string): string {
  const page = html.replace(STYLES, '');
  const words = new Set(page.match(/[\w-]+/g));
  const unused = [...SELDOM_USED].flatMap(([part, inPage]) => (page.includes(inPage) ? [] : part));
  // The server fills a slot with markup that the built page may not have.
  const isAbsent = (name: string): boolean =>
    name.startsWith('form-') ? !words.has('data-slot') : name.includes('_') && !words.has(name);

  return html.replace(STYLES, (css) => {
    const absent = new Set([...unused, ...(css.match(/(?<=\.)[\w-]+/g) ?? []).filter(isAbsent)]);
    const key = [...absent, css].join();
    if (!made.has(key))
      made.set(
        key,
        cachedData(nameInBuild('styles', key), () => without(absent, css)),
      );
    return made.get(key)!;
  });
}

/** Keeps every character, and drops the fractions, other figures and heaviest weights that no style asks for. */
export async function slimFonts(dir: string): Promise<void> {
  const keepFeatures = ['ccmp', 'kern', 'mark', 'mkmk', 'rvrn', 'tnum'];
  const options = {
    targetFormat: 'woff2' as const,
    keepFeatures,
    variationAxes: { wght: { min: 300, max: 800 } },
  };
  for (const file of listFiles(dir).filter((path) => /^_next\/.*\.woff2$/.test(path))) {
    const whole = readFileSync(join(dir, file));
    const characters = String.fromCodePoint(...(create(whole) as Font).characterSet);
    const name = nameInBuild('font', fingerprint(whole));
    write(dir, file, await cached(name, () => subsetFont(whole, characters, options)));
  }
}
