/** What an element's tag and styles mean for the text inside it. */
import { INDENT_STEP } from './list-items';
import type { Format, ListItem } from './model';
import { lengthInPoints, styleOf } from './parse-html';
import { symbolFontIn } from './symbol-fonts';

export interface Context {
  format: Format;
  headingLevel?: number;
  isQuoted?: boolean;
  /** The level of the list item that it is in. */
  listLevel?: number;
  indent?: number;
  symbolFont?: string;
  /** A new line in the HTML is a line break, and not a space. */
  keepsLines?: boolean;
}

const BLOCK_TAGS =
  /^(address|article|aside|blockquote|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|legend|li|main|menu|nav|[ou]l|p|pre|section|summary|table|t[dhr])$/;

export function isBlock(element: Element): boolean {
  return (
    BLOCK_TAGS.test(element.localName) ||
    /^(block|flex|grid|list-item|table)/.test(styleOf(element, 'display'))
  );
}

function positionOf(element: Element): Format['position'] {
  const alignment = styleOf(element, 'vertical-align');
  if (element.localName === 'sup' || alignment === 'super') return 'raised';
  if (element.localName === 'sub' || alignment === 'sub') return 'lowered';
  return undefined;
}

/** A style outranks the tag: Google Docs wraps everything in a `<b>` of normal weight. */
function formatOf(element: Element, outer: Format): Format {
  const tag = element.localName;
  const weight = styleOf(element, 'font-weight').replace('inherit', '');
  const slant = styleOf(element, 'font-style').replace('inherit', '');
  const lines = styleOf(element, 'text-decoration') + styleOf(element, 'text-decoration-line');
  const bold = weight ? /bold|[6-9]00/.test(weight) : outer.bold || /^(b|strong)$/.test(tag);
  const italic = slant ? /italic|oblique/.test(slant) : outer.italic || /^(i|em|cite)$/.test(tag);
  const code = outer.code || /^(code|kbd|samp)$/.test(tag);
  return {
    // Markdown has no bold or italics inside code.
    bold: bold && !code,
    italic: italic && !code,
    struck: outer.struck || /^(s|strike)$/.test(tag) || lines.includes('line-through'),
    code,
    href: (tag === 'a' && element.getAttribute('href')?.trim()) || outer.href,
    position: positionOf(element) ?? outer.position,
  };
}

function headingLevelOf(element: Element): number | undefined {
  if (element.matches('.MsoTitle')) return 0;
  if (element.matches('[role="heading"]')) return Number(element.getAttribute('aria-level')) || 1;
  // HTML stops at six levels, so Word gives the rest as classes.
  const level = /^h(\d)$/.exec(element.localName) ?? /^MsoHeading(\d)/.exec(element.className);
  return level ? Number(level[1]) : undefined;
}

/** Word shows that a paragraph belongs to an item above it only by lining the two up. */
function wordIndentOf(element: Element): number | undefined {
  if (!element.matches('p[class^="Mso"]')) return undefined;
  const margin = lengthInPoints(styleOf(element, 'margin-left'));
  if (element.matches('[class^="MsoList"]')) return margin ?? INDENT_STEP;
  return margin || undefined;
}

function isQuotation(element: Element): boolean {
  // Gmail indents with a quotation that has no border.
  if (element.localName === 'blockquote') return styleOf(element, 'border') !== 'none';
  return element.matches('.MsoQuote, .MsoIntenseQuote');
}

export function contextInside(element: Element, outer: Context, item?: ListItem): Context {
  const font = styleOf(element, 'font-family') || element.getAttribute('face')?.toLowerCase();
  const spacing = styleOf(element, 'white-space-collapse') || styleOf(element, 'white-space');
  return {
    format: formatOf(element, outer.format),
    headingLevel: headingLevelOf(element) ?? outer.headingLevel,
    isQuoted: outer.isQuoted || (!outer.listLevel && isQuotation(element)),
    listLevel: item?.level ?? outer.listLevel,
    indent: item?.indent ?? outer.indent ?? wordIndentOf(element),
    symbolFont: font ? symbolFontIn(font) : outer.symbolFont,
    keepsLines: spacing ? /^(pre|break-spaces)/.test(spacing) : outer.keepsLines,
  };
}
