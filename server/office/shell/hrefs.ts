/** The addresses that one part of the office links to in another. */

export const SIGN_IN_HREF = '/office/sign-in';
export const ALL_FORMS_HREF = '/office/forms';
export const WEBSITE_HREF = '/office/website/';
export const LAUNCH_HREF = '/office/website/launch';
export const HISTORY_HREF = '/office/website/history';
export const WAITING_HREF = '/office/website/waiting';
/** A post here runs PUBLISH_COMMAND again. */
export const COPY_AGAIN_HREF = '/office/website/waiting/copy';

/** A common job that starts by choosing a file. */
export function shortcutHref(job: string): string {
  return `${WEBSITE_HREF}?to=${job}`;
}

export function newHref(kind: string): `/office/${string}` {
  return `${WEBSITE_HREF}new/${kind}`;
}

export function recordHref({ reference }: { reference: string }, part = ''): string {
  return `${ALL_FORMS_HREF}/${reference}${part && `/${part}`}`;
}

export function classHref(name: string, part = ''): string {
  return `/office/classes/${encodeURIComponent(name)}${part && `/${part}`}`;
}

/** These change a class's file, so the editor serves them. */
export type ClassEdit = 'dates' | 'full' | 'open' | 'cancel' | 'reinstate';

export function editClassHref(name: string, edit: ClassEdit): `/office/${string}` {
  return `${WEBSITE_HREF}class/${encodeURIComponent(name)}/${edit}`;
}

/** Where to go after signing in. It is always a page of the office, so that a crafted link cannot lead anywhere else. */
export function safeNext(href: string | null): string {
  const isOurs =
    href && /^\/office\/(?!sign-|(.*\/)?(\.|%2e))[\w/.%!'()~-]*(\?[\w=&%+.-]*)?$/i.test(href);
  return isOurs ? href : '/office/';
}

export function signInHref(next: string, unsaved: boolean): string {
  const query = new URLSearchParams();
  if (safeNext(next) !== '/office/') query.set('next', next);
  if (unsaved) query.set('why', 'unsaved');
  return query.size > 0 ? `${SIGN_IN_HREF}?${query}` : SIGN_IN_HREF;
}
