/** Phone numbers, e-mail addresses and web addresses, in fields and in links. */
import { Mistake, quote } from '../problems';

export const EMAIL = /^[\w.!#$%&'*+=^`|~-]+@(?:[a-z\d-]+\.)+[a-z]{2,}$/i;

/** The `tel:` address of a number, or undefined if it is not one. */
export function phoneHref(number: string): string | undefined {
  const digits = number.replace(/^(\+|00)44\s*\(0\)/, '+44').replace(/[\s().\p{Pd}]/gu, '');
  if (!/^\+?\d{3,15}$/.test(digits)) return undefined;
  return `tel:${digits.replace(/^00/, '+').replace(/^0(?=\d{9,10}$)/, '+44')}`;
}

/** After the 0: ten digits, but for some small towns, old 0800 numbers and Childline. */
const UK_NUMBER = /^(\d{10}|1(?!1|\d1)\d{8}|800\d{6}|8001111)$/;

/** Stops at a UK number that could not be dialled. Short ones, such as 999, start with no 0. */
export function checkPhoneLength(typed: string): void {
  const digits = /^tel:(?:\+44|0)(\d+)$/.exec(phoneHref(typed) ?? '')?.[1];
  if (digits === undefined || UK_NUMBER.test(digits)) return;
  const fault = digits.length < 10 ? 'A digit is missing from' : 'There is a digit too many in';
  throw new Mistake(`${fault} ${quote(typed)}. A UK number has 11, like 0121 496 0000.`);
}

export function readPhone(typed: string): string {
  checkPhoneLength(typed);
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
