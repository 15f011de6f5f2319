/** Phone numbers, e-mail addresses and web addresses, in fields and in links. */
import { Mistake } from '../problems';
import { quote } from '../wording';

export const EMAIL = /^[\w.!#$%&'*+=^`|~-]+@(?:[a-z\d-]+\.)+[a-z]{2,}$/i;

/** The `tel:` address of a number, or undefined if it is not one. */
export function phoneHref(number: string): string | undefined {
  const digits = number.replace(/^(\+|00)44\s*\(0\)/, '+44').replace(/[\s().\p{Pd}]/gu, '');
  if (!/^\+?\d{3,15}$/.test(digits)) return undefined;
  return `tel:${digits.replace(/^00/, '+').replace(/^0(?=\d{9,10}$)/, '+44')}`;
}

export function readPhone(typed: string): string {
  if (/^tel:\+\d{8,}$/.test(phoneHref(typed) ?? '')) return typed;
  throw new Mistake(`${quote(typed)} is not a full phone number. Give one, like 0121 496 0000.`);
}

export function readEmail(typed: string): string {
  if (EMAIL.test(typed)) return typed;
  throw new Mistake(`${quote(typed)} is not an e-mail address. Write it like hello@example.org.`);
}

export function webAddress(typed: string): URL | undefined {
  const text = typed.replace(/^www\./i, 'https://www.');
  if (!/^https?:\/\/[^/\s]+(\/|$)/i.test(text) || !URL.canParse(text)) return undefined;
  const address = new URL(text);
  const hasHost = /^(localhost|\[.+\]|[\w-]+(\.[\w-]+)+\.?)$/.test(address.hostname);
  return hasHost && !address.username ? address : undefined;
}

export function readSecureLink(typed: string): string {
  const address = webAddress(typed);
  if (address?.protocol === 'https:' && !/\s/.test(typed)) return address.href;
  throw new Mistake(`${quote(typed)} is not a secure link. Copy all of it, from https:// onwards.`);
}

/** With no closing slash, so that a path can follow it. */
export function readBaseAddress(typed: string, { path }: { path: boolean }): string {
  const address = webAddress(typed);
  const base = address && `${address.origin}${address.pathname}`.replace(/\/+$/, '');
  if (base && !address.search && !address.hash && (path || base === address.origin)) return base;
  const advice = 'Write it like https://example.org, with nothing after the name.';
  throw new Mistake(`${quote(typed)} is not the address of a website. ${advice}`);
}
