/** Everything in a sharing picture but the illustration, which shows through a window. */
import type { Subject } from '@/lib/model/courses';
import { colour } from '../colours';
import { draw, fit, heightOf, widthOf } from './lettering';

export interface CardWords {
  title: string;
  /** A few words above the title, such as the course's group. */
  label: string;
  subject: Subject;
  siteName: string;
}

export const CARD = { width: 1200, height: 630 };
export const WINDOW = { left: 688, top: 86, width: 464, height: 348 };

const MARGIN = 64;
const COLUMN = WINDOW.left - MARGIN - 32;
const BAND_TOP = 520;
const PILL = { height: 56, padding: 24, gap: 36 };

function groundWithWindow(fill: string): string {
  const { left, top, width, height } = WINDOW;
  const across = width - 56;
  const down = height - 56;
  const corner = (x: number, y: number): string => `a28 28 0 0 1 ${x * 28} ${y * 28}`;
  const hole = `M${left + 28} ${top}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
  return `<path fill="${fill}" fill-rule="evenodd" d="M0 0H${CARD.width}V${CARD.height}H0z${hole}"/>`;
}

function pill(label: string, top: number, fill: string): string {
  const room = { width: COLUMN - 2 * PILL.padding, height: 22, largest: 30, smallest: 22 };
  const words = fit(label, { weight: 700 }, room);
  const width = widthOf(words) + 2 * PILL.padding;
  const wordsTop = top + (PILL.height - heightOf(words)) / 2;
  return (
    `<rect x="${MARGIN}" y="${top}" width="${width}" height="${PILL.height}" rx="28" fill="${fill}"/>` +
    draw(words, MARGIN + PILL.padding, wordsTop, colour('surface'))
  );
}

function band(siteName: string): string {
  const height = CARD.height - BAND_TOP;
  const room = { width: CARD.width - 2 * MARGIN, height: 29, largest: 40, smallest: 26 };
  const name = fit(siteName, { weight: 700 }, room);
  return (
    `<rect y="${BAND_TOP}" width="${CARD.width}" height="${height}" fill="${colour('ink')}"/>` +
    `<rect y="${BAND_TOP}" width="${CARD.width}" height="8" fill="${colour('action')}"/>` +
    draw(name, MARGIN, BAND_TOP + 2 + (height - heightOf(name)) / 2, colour('surface'))
  );
}

export function cardSvg({ title, label, subject, siteName }: CardWords): string {
  const largest = title.length <= 5 ? 168 : 112;
  const heading = fit(
    title,
    { weight: 800 },
    { width: COLUMN, height: 290, largest, smallest: 44 },
  );
  const above = label.trim() ? PILL.height + PILL.gap : 0;
  const top = Math.round((BAND_TOP - above - heightOf(heading)) / 2) - 4;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}">`,
    groundWithWindow(colour('tint', subject)),
    above ? pill(label, top, colour('shade', subject)) : '',
    draw(heading, MARGIN, top + above, colour('ink')),
    band(siteName),
    '</svg>',
  ].join('');
}
