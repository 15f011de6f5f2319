/** The addresses that one part of the office links to in another. */

export const WEBSITE_HREF = '/office/website/';

/** A common job that starts by choosing a file. */
export function shortcutHref(job: string): string {
  return `${WEBSITE_HREF}?to=${job}`;
}

export function newHref(kind: string): `/office/${string}` {
  return `${WEBSITE_HREF}new/${kind}`;
}
