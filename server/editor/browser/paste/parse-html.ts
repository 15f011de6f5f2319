/**
 * Parses pasted HTML, and gives each element's styles. They are read here and not by the browser,
 * which drops Word's `mso-` properties, and which the office's security policy forbids to apply them.
 */

const STYLE_ATTRIBUTE = 'data-pasted-style';
const STYLE_SHEET = /<style\b[^>]*>(.*?)(?:<\/style>|$)/gis;
const CSS_COMMENT = /\/\*.*?\*\/|<!--|-->/gs;
/** Such as `@media` or Word's `@list`, with any rules inside it. */
const AT_RULE = /@[^{};]*(?:;|\{(?:[^{}]|\{[^{}]*\})*\})/g;
const POINTS_IN: Record<string, number> = { pt: 1, px: 0.75, in: 72, cm: 28.35, mm: 2.835 };

const styles = new WeakMap<Element, Map<string, string>>();

/** In lower case, and empty if it is not set on this element itself. */
export function styleOf(element: Element, property: string): string {
  return styles.get(element)?.get(property) ?? '';
}

export function lengthInPoints(length: string): number | undefined {
  const [, amount, unit = ''] = /^(-?[\d.]+)([a-z]*)$/.exec(length) ?? [];
  return amount ? Number(amount) * (POINTS_IN[unit] ?? 1) : undefined;
}

function addStyles(element: Element, declarations: string): void {
  const style = styles.get(element) ?? new Map<string, string>();
  for (const declaration of declarations.toLowerCase().split(';')) {
    const [property = '', value] = declaration.replace('!important', '').split(':');
    if (value) style.set(property.trim(), value.replace(/\s+/g, ' ').trim());
  }
  styles.set(element, style);
}

function elementsMatching(body: Element, selector: string): Iterable<Element> {
  try {
    return body.querySelectorAll(selector);
  } catch {
    // A browser also skips a rule whose selector it does not know.
    return [];
  }
}

/** A later rule wins. Word processors write the general rules first, so that is near enough. */
function applyStyleSheet(body: Element, sheet: string): void {
  for (const rule of sheet.replace(CSS_COMMENT, '').replace(AT_RULE, '').split('}')) {
    const [selector = '', declarations] = rule.split('{');
    if (!declarations) continue;
    for (const element of elementsMatching(body, selector.trim())) addStyles(element, declarations);
  }
}

/** The text nodes or the comments in an element. `kind` is one of `NodeFilter`'s. */
export function nodesIn(root: Element, kind: number): CharacterData[] {
  const walker = root.ownerDocument.createTreeWalker(root, kind);
  const nodes: CharacterData[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as CharacterData);
  return nodes;
}

export function parseHtml(html: string): HTMLElement {
  const inert = html
    .replace(STYLE_SHEET, '')
    .replace(/(?<=[\s"'])style(?=\s*=)/gi, STYLE_ATTRIBUTE);
  // The parser ignores cells that are outside a table, and would run their words together.
  const hasLooseCells = /<t[dh][\s>]/i.test(inert) && !/<table/i.test(inert);
  const page = `<!doctype html><body>${hasLooseCells ? '<table>' : ''}${inert}`;
  const { body } = new DOMParser().parseFromString(page, 'text/html');

  for (const [, sheet] of html.matchAll(STYLE_SHEET)) applyStyleSheet(body, sheet!);
  for (const element of body.querySelectorAll(`[${STYLE_ATTRIBUTE}]`)) {
    addStyles(element, element.getAttribute(STYLE_ATTRIBUTE)!);
  }
  // The renaming also caught any sentence with "style=" in it.
  for (const text of nodesIn(body, NodeFilter.SHOW_TEXT)) {
    text.data = text.data.replaceAll(STYLE_ATTRIBUTE, 'style');
  }
  for (const element of body.querySelectorAll('script, noscript, template, title, xml')) {
    element.remove();
  }
  return body;
}
