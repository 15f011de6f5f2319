/** Rewrites the CSS that Chrome 80 and iOS 14.0 do not understand, where Next does not. */
import { AtRule, list, Rule, type Declaration, type Root } from 'postcss';

/** These browsers lack `padding-inline` and its kin. Next splits only those with no `var()`. */
function splitIntoSides(shorthand: Declaration): void {
  const [start, end = start] = list.space(shorthand.value);
  shorthand.cloneBefore({ prop: `${shorthand.prop}-start`, value: start });
  shorthand.cloneBefore({ prop: `${shorthand.prop}-end`, value: end });
  shorthand.remove();
}

/**
 * These browsers ignore a flex box's `gap`, so its items get margins. `@supports` cannot test for
 * that, but it can test for `inset`, which arrived at the same time.
 */
function addGapFallback(box: Rule): void {
  const values: Record<string, string> = {};
  box.walkDecls(({ prop, value }) => {
    values[prop] = value;
  });
  const [row, column = values['column-gap'] ?? row] = values.gap ? list.space(values.gap) : [];
  const isStacked = values['flex-direction'] === 'column';
  const items = new Rule({
    selectors: box.selectors.map((selector) => `${selector}>*`),
    raws: { before: '' },
  });
  if (column && !isStacked) items.append({ prop: 'margin-inline-end', value: column });
  if (row && (isStacked || values['flex-wrap'])) {
    items.append({ prop: 'margin-block-end', value: row });
  }
  if (!items.first) return;
  const fallback = new AtRule({ name: 'supports', params: 'not (inset:0)', raws: { before: '' } });
  box.after(fallback.append(items));
}

export function addFallbacks(sheet: Root): void {
  sheet.walkDecls(/^(margin|padding)-(inline|block)$/, splitIntoSides);
  sheet.walkDecls('display', (display) => {
    if (display.value.endsWith('flex')) addGapFallback(display.parent as Rule);
  });
}
