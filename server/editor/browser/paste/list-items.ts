/** Finds the elements that are items of a list, with the label that each one showed. */
import { BULLET, type ListItem } from './model';
import type { Notes } from './notes';
import { lengthInPoints, styleOf } from './parse-html';
import { symbolFontIn } from './symbol-fonts';

/** In points. It is Word's own step from one level to the next. */
export const INDENT_STEP = 36;

const LISTS = 'ol, ul, menu';
const TYPE_ATTRIBUTES: Record<string, string> = {
  1: 'decimal',
  a: 'lower-alpha',
  A: 'upper-alpha',
  i: 'lower-roman',
  I: 'upper-roman',
};
const ROMAN_DIGITS = [
  ['', 'm', 'mm', 'mmm'],
  ['', 'c', 'cc', 'ccc', 'cd', 'd', 'dc', 'dcc', 'dccc', 'cm'],
  ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx', 'xc'],
  ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'],
];

function inRoman(number: number): string {
  const digits = [...String(number).padStart(4, '0')];
  return digits.map((digit, place) => ROMAN_DIGITS[place]![Number(digit)]).join('');
}

function inLetters(number: number): string {
  if (number === 0) return '';
  const last = 'abcdefghijklmnopqrstuvwxyz'[(number - 1) % 26]!;
  return inLetters(Math.floor((number - 1) / 26)) + last;
}

function inStyle(number: number, style: string): string {
  const [, letterCase, system] = /^(lower|upper)-(alpha|latin|roman)$/.exec(style) ?? [];
  if (!system || number < 1 || number > 3999) return String(number);
  const letters = system === 'roman' ? inRoman(number) : inLetters(number);
  return letterCase === 'upper' ? letters.toUpperCase() : letters;
}

function ownListStyle(element: Element): string | undefined {
  const css = styleOf(element, 'list-style-type') || styleOf(element, 'list-style');
  // A page that turns its labels off usually draws the same ones in another way.
  const named = css.replace(/url\(.*|\b(inside|outside|none|inherit|initial|unset)\b/g, '').trim();
  return named || TYPE_ATTRIBUTES[element.getAttribute('type') ?? ''];
}

function numberIn(element: Element | null, attribute: string): number | undefined {
  const number = parseInt(element?.getAttribute(attribute) ?? '');
  return Number.isNaN(number) ? undefined : number;
}

function depthOf(element: Element): number {
  const list = element.parentElement?.closest(LISTS);
  return list ? depthOf(list) + 1 : 0;
}

/** Word gives both in one style, as in "l0 level2 lfo1". */
function wordListOf(element: Element): { list?: string; level?: number } {
  const [, list, level] = /(l\d+) level(\d)/.exec(styleOf(element, 'mso-list')) ?? [];
  return { list, level: level ? Number(level) : undefined };
}

function levelOf(item: Element): number {
  const stated = numberIn(item, 'data-aria-level') ?? numberIn(item, 'aria-level');
  return Math.max(1, stated ?? wordListOf(item).level ?? depthOf(item));
}

function nextNumber(list: Element | null, previous?: number): number {
  const isReversed = list?.hasAttribute('reversed');
  if (previous !== undefined) return previous + (isReversed ? -1 : 1);
  return numberIn(list, 'start') ?? (isReversed ? list!.childElementCount : 1);
}

function findHtmlItems(body: Element, notes: Notes): [Element, ListItem][] {
  const lastInList = new Map<Element | null, number>();
  const lastAtLevel = new Map<number, string>();

  function labelOf(item: Element, level: number): string {
    const list = item.closest(LISTS);
    const number = numberIn(item, 'value') ?? nextNumber(list, lastInList.get(list));
    lastInList.set(list, number);
    const usual = list?.localName === 'ol' ? 'decimal' : 'disc';
    const style = ownListStyle(item) ?? (list && ownListStyle(list)) ?? usual;
    if (/^(disc|circle|square|["'])/.test(style)) return BULLET;
    if (!/^decimal|-(alpha|latin|roman)$/.test(style)) notes.add('numbering', item.textContent!);

    lastAtLevel.set(level, inStyle(number, style));
    // Word online gives a pattern, in which "%1.%2" is the numbers at levels 1 and 2.
    const given = item.getAttribute('data-leveltext');
    const pattern = given?.includes('%') ? given : `%${level}.`;
    return pattern.replace(/%(\d+)/g, (_, each) => lastAtLevel.get(Number(each)) ?? '1');
  }

  return [...body.querySelectorAll('li')].map((item) => {
    const level = levelOf(item);
    return [item, { label: labelOf(item, level), level, indent: level * INDENT_STEP }];
  });
}

function labelInMarker(marker: Element): string {
  const label = marker.textContent!.replace(/\s+/g, ' ').trim();
  const isSymbol = [marker, marker.parentElement!].some((element) =>
    symbolFontIn(styleOf(element, 'font-family')),
  );
  // Word's hollow bullet is an "o", and its arrows and ticks are letters such as "Ø" and "ü".
  const isBullet = /^([oÀ-ÿ]|[^\p{L}\p{N}]*)$/u.test(label) || (isSymbol && label.length === 1);
  return isBullet ? BULLET : label;
}

/** Word writes an item as a paragraph that starts with its label. The label is taken out. */
function takeWordItems(body: Element): [Element, ListItem][] {
  return [...body.querySelectorAll('span')].flatMap((marker): [Element, ListItem][] => {
    const paragraph = marker.closest('p, div, li, h1, h2, h3, h4, h5, h6');
    if (styleOf(marker, 'mso-list') !== 'ignore' || !paragraph) return [];
    const label = labelInMarker(marker);
    marker.remove();
    const { list, level = 1 } = wordListOf(paragraph);
    const indent = lengthInPoints(styleOf(paragraph, 'margin-left')) ?? level * INDENT_STEP;
    const isAfterGap = paragraph.previousElementSibling?.textContent!.trim() === '';
    return [[paragraph, { label, level, indent, list, isAfterGap }]];
  });
}

export function findListItems(body: Element, notes: Notes): Map<Element, ListItem> {
  return new Map([...findHtmlItems(body, notes), ...takeWordItems(body)]);
}
