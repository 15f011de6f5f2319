/** What the bar at the foot of the form says: whether the work is saved, what to mend, and how publishing goes. */
import { editHref } from '../model/hrefs';
import type { ProgressResponse } from '../model/responses';
import { byId, fetchJson, RequestRejected, SignedOut } from './dom';

const PROGRESS_MS = 300;

export function showTyping(): void {
  byId('kept-state').textContent = 'Saving…';
  byId('publish-progress').querySelector('[data-stage="live"], [data-stage="failed"]')?.remove();
}

export function showSaved(isChanged: boolean): void {
  byId('unsent-work').replaceChildren();
  byId('kept-state').textContent = isChanged ? 'Kept, not published.' : 'No changes.';
  byId('see-changes').hidden = !isChanged;
}

export function showUnsent(error: Error): void {
  byId('kept-state').textContent = 'Kept on this device only.';
  const notice = Object.assign(document.createElement('p'), { className: 'notice notice-bad' });
  if (error instanceof SignedOut) {
    const href = `/office/sign-in?${new URLSearchParams({ next: location.pathname })}`;
    const link = Object.assign(document.createElement('a'), { href, textContent: 'Sign in again' });
    notice.append(
      'You have been signed out. ',
      link,
      ' on this device, and what you typed will be here.',
    );
  } else {
    notice.append(
      error instanceof RequestRejected
        ? error.message
        : 'That could not be saved just now. This page will keep trying.',
    );
  }
  // An alert is read out each time that it is rendered.
  if (notice.textContent !== byId('unsent-work').textContent)
    byId('unsent-work').replaceChildren(notice);
}

/** A screen reader hears the count change, and not the whole list at each keystroke. */
export function showSummary(html: string): void {
  const summary = byId('check-summary');
  const headline = (): string =>
    summary.querySelector('summary, .notice-bad > p')?.textContent ?? 'Nothing to mend.';
  const before = headline();
  const wasOpen = summary.querySelector('details')?.open;
  summary.innerHTML = html;
  if (wasOpen) summary.querySelector('details')?.setAttribute('open', '');
  if (headline() !== before) byId('check-announcer').textContent = headline();
}

export async function followPublishing(path: string, isSaved: () => boolean): Promise<void> {
  let shown = '';
  for (let isRunning = true; isRunning;) {
    await new Promise((resolve) => setTimeout(resolve, PROGRESS_MS));
    // The server may be restarting, and will then say how it ended.
    const progress = await fetchJson<ProgressResponse>(editHref(path, 'progress')).catch(
      (error: Error) => error,
    );
    if (progress instanceof SignedOut) return showUnsent(progress);
    if (progress instanceof Error) continue;
    if (progress.html !== shown) byId('publish-progress').innerHTML = shown = progress.html;
    ({ isRunning } = progress);
    if (isSaved()) showSaved(progress.isChanged);
  }
}
