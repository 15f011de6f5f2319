/** Finds and removes the CSS that one page cannot use. */
import type { Container, Root } from 'postcss';
import { SUBJECTS } from '@/lib/model/courses';

/**
 * Few pages have these, and no script or slot adds them. Each key is a part of a selector, and its
 * value is the text that a page with that part contains.
 */
const SELDOM_USED = new Map([
  ['table', '<table'],
  ['th', '<th'],
  ['td', '<td'],
  ['blockquote', '<blockquote'],
  ['pre', '<pre'],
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

/**
 * Gives the parts of selectors that match nothing in `page`. A class of a CSS Module, or of the
 * forms, is unused if neither the markup nor a script names it. Other global classes always stay.
 */
export function unusedSelectorParts(css: string, page: string): Set<string> {
  const words = new Set(page.match(/[\w-]+/g));
  // The server fills a slot with a form's markup, which the built page may not have.
  const isUnused = (name: string): boolean =>
    name.startsWith('form-') ? !words.has('data-slot') : name.includes('_') && !words.has(name);
  const classes = css.match(/(?<=\.)[\w-]+/g) ?? [];
  const seldomUsed = [...SELDOM_USED].flatMap(([part, text]) => (page.includes(text) ? [] : part));
  return new Set([...seldomUsed, ...classes.filter(isUnused)]);
}

/** A page needs all of these for the selector to match. It need not have what is inside `:not()`. */
function requiredParts(selector: string): string[] {
  return selector.replace(/\(.*\)/g, '').match(/li\[dir]|\[.*?]|[\w-]+/g) ?? [];
}

export function removeUnusedRules(sheet: Root, unusedParts: Set<string>): void {
  sheet.walkRules((rule) => {
    const selectors = rule.selectors.filter(
      (selector) => !requiredParts(selector).some((part) => unusedParts.has(part)),
    );
    if (selectors.length > 0) {
      rule.selectors = selectors;
      return;
    }
    const parent = rule.parent as Container;
    rule.remove();
    if (parent.nodes?.length === 0) parent.remove();
  });
}

export function removeUnusedVariables(sheet: Root): void {
  // It takes two passes, since a variable that goes may have been the only use of another.
  for (let pass = 0; pass < 2; pass++) {
    const used = new Set(sheet.toString().match(/(?<=var\()--[\w-]+/g));
    sheet.walkDecls(/^--/, (variable) => {
      if (!used.has(variable.prop)) variable.remove();
    });
  }
}
