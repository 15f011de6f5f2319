/** Finds where each link really leads, and the addresses that are only typed. */
import { groupNeighbours, replaceInLine, textOf, toLine, type Line } from './model';
import type { Notes } from './notes';

/** Services that wrap a link in their own, which often names the person who received it. */
const REDIRECTS: { address: RegExp; parameters: string[] }[] = [
  { address: /(^|\.)safelinks\.protection\.(outlook\.com|office365\.us)\//, parameters: ['url'] },
  { address: /^statics\.teams\.cdn\.office\.net\/.*safelinks/, parameters: ['url'] },
  { address: /^(www\.)?google\.(com?\.)?[a-z]+\/url$/, parameters: ['q', 'url'] },
  { address: /^lm?\.facebook\.com\/l\.php$/, parameters: ['u'] },
];

/** It may hold pairs of brackets, and does not end with a sentence's punctuation. */
const WEB_ADDRESS =
  /(?<![a-z\d])(?:https?:\/\/|www\.)(?:[^\s<>"“”‘’()[\]]|\([^\s()]*\))*(?:[\p{L}\p{N}/=]|\([^\s()]*\))/giu;
const EMAIL_ADDRESS = /\b\w[\w.+'-]{0,63}@(?:[a-z\d-]+\.)+[a-z]{2,}/gi;

function parseUrl(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** Undefined if a visitor could not follow it, as with a file on someone's computer. */
function destinationOf(href: string): string | undefined {
  const url = parseUrl(href);
  if (!url || !/^(https?|mailto|tel|sms):$/.test(url.protocol)) return undefined;
  const redirect = REDIRECTS.find(({ address }) => address.test(url.hostname + url.pathname));
  if (!redirect) return href;
  const inner = redirect.parameters.map((name) => url.searchParams.get(name)).find(Boolean);
  return inner ? destinationOf(hrefOfAddress(inner)) : undefined;
}

/** The link that the site makes of an address that is typed by itself. */
export function hrefOfAddress(address: string): string {
  if (/^www\./i.test(address)) return `http://${address}`;
  return /^[^:/]+@/.test(address) ? `mailto:${address}` : address;
}

/** Gives plain text with each wrapped address in it replaced by the real one. */
export function withoutRedirects(text: string): string {
  return text.replace(WEB_ADDRESS, (address) => {
    const href = hrefOfAddress(address);
    const destination = destinationOf(href);
    return destination && destination !== href ? destination : address;
  });
}

function linkAddress(found: Line): Line {
  const first = found[0]!;
  if (first.code) return found;
  const address = withoutRedirects(textOf(found));
  const words = address === textOf(found) ? found : toLine(address, first);
  if (found.some(({ href }) => href)) return words;
  const href = destinationOf(hrefOfAddress(address));
  return words.map((character) => ({ ...character, href }));
}

function withDestination(words: Line, notes: Notes): Line {
  const typed = words[0]!.href;
  if (!typed) return words;
  const href = destinationOf(hrefOfAddress(typed));
  if (!href && textOf(words).trim()) notes.add('link', textOf(words));
  return words.map((character) => ({ ...character, href }));
}

export function withLinks(line: Line, notes: Notes): Line {
  const linked = groupNeighbours(line, ({ href }) => href).flatMap((words) =>
    withDestination(words, notes),
  );
  return replaceInLine(replaceInLine(linked, WEB_ADDRESS, linkAddress), EMAIL_ADDRESS, linkAddress);
}
