/** The site links an address by itself, so one that leads where it says needs no brackets. */
import { hrefOfAddress } from './links';
import { groupNeighbours, textOf, type Line } from './model';

const KNOWN_START = /^(https?:\/\/|www\.|[^:]+@)[a-z\d-]+\.[a-z]/i;
/** It holds nothing that Markdown would read as a mark. */
const PLAIN = /^(?:[a-z\d./:@%?=#+&,-]|(?<=[a-z\d])_(?=[a-z\d]))*[a-z\d/]$/i;

/** Beside anything else, the site could not tell where the address starts and ends. */
const BEFORE = /^[\s("'[:<]?$/;
const AFTER_WEB_ADDRESS = /^[.,:!?)\]"']{0,3}(\s|$)/;
const AFTER_EMAIL_ADDRESS = /^[.,;:!?)\]"'>’”]{0,3}(\s|$)/;

function linksItself(before: Line, words: Line, after: Line): boolean {
  const { href, bold, struck } = words[0]!;
  const address = textOf(words);
  const ownHref = hrefOfAddress(address);
  const ending = ownHref.startsWith('mailto:') ? AFTER_EMAIL_ADDRESS : AFTER_WEB_ADDRESS;
  const [trail] = ending.exec(textOf(after)) ?? [];
  if (trail === undefined || !BEFORE.test(textOf(before))) return false;
  if (href !== ownHref && href !== `${ownHref}/`) return false;

  // Any other mark that touched the address would be read as a part of it.
  const neighbours = [...before, ...after.slice(0, trail.length)].filter(({ value }) =>
    value.trim(),
  );
  return (
    KNOWN_START.test(address) &&
    PLAIN.test(address) &&
    words.every((each) => each.bold === bold && each.struck === struck) &&
    !words.some((each) => each.italic || each.code) &&
    !neighbours.some((each) => each.italic || each.code || each.href)
  );
}

export function withBareAddresses(line: Line): Line {
  let to = 0;
  return groupNeighbours(line, ({ href }) => href).flatMap((words) => {
    const from = to;
    to += words.length;
    const [before, after] = [line.slice(Math.max(0, from - 1), from), line.slice(to, to + 4)];
    if (!words[0]!.href || !linksItself(before, words, after)) return words;
    return words.map((character) => ({ ...character, href: undefined, bareAddress: true }));
  });
}
