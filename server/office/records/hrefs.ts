/** Links that open the staff's own e-mail program or phone. */

export function mailHref(email: string, subject: string, body?: string): string {
  const rest = body ? `&body=${encodeURIComponent(body.replaceAll('\n', '\r\n'))}` : '';
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(subject)}${rest}`;
}

/** A phone would dial an extension, and the 0 of +44 (0), as part of the number. */
export function dialHref(phone: string): string {
  const number = phone.replace(/[a-z].*/i, '').replace(/^(\+\d+) ?\(0\)/, '$1');
  return `tel:${number.replace(/[^\d+]/g, '')}`;
}

/** An iPhone is reported to need "&" where the standard has "?". */
export function smsHref(phone: string, text: string, before: '?' | '&' = '?'): string {
  return `${dialHref(phone).replace('tel:', 'sms:')}${before}body=${encodeURIComponent(text)}`;
}
