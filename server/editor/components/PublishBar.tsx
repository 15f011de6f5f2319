/** The bar at the foot of the form: whether the work is saved, what to mend, and how publishing goes. */
import type { MouseEvent, ReactElement, Ref } from 'react';
import { SIGN_IN_HREF } from '@/server/office/shell/hrefs';
import { Button } from '@/server/office/shell/parts';
import { RequestRejected, SignedOut } from '../browser/fetch-json';
import { editHref } from '../model/hrefs';
import { CheckSummary, headlineOf } from './CheckSummary';
import { PublishProgress } from './PublishProgress';
import type { ScreenStatus } from './screen-status';

interface Props {
  ref?: Ref<HTMLElement>;
  summaryRef?: Ref<HTMLDivElement>;
  path: string;
  status: ScreenStatus;
  isPreviewing: boolean;
  onPreview(isPreviewing: boolean): void;
  onReload(): void;
}

function savingInWords({ failure, isSaved, progress }: ScreenStatus): string {
  if (failure) return 'Kept on this device only.';
  if (!isSaved) return 'Saving…';
  return progress.isChanged ? 'Kept, not published.' : 'No changes.';
}

function SaveFailure({ path, failure }: { path: string; failure: Error }): ReactElement {
  if (failure instanceof SignedOut) {
    const href = `${SIGN_IN_HREF}?${new URLSearchParams({ next: editHref(path) })}`;
    return (
      <p className="notice notice-bad">
        You have been signed out. <a href={href}>Sign in again</a> on this device, and what you
        typed will be here.
      </p>
    );
  }
  return (
    <p className="notice notice-bad">
      {failure instanceof RequestRejected
        ? failure.message
        : 'That could not be saved just now. This page will keep trying.'}
    </p>
  );
}

export function PublishBar({
  ref,
  summaryRef,
  path,
  status,
  isPreviewing,
  onPreview,
  onReload,
}: Props): ReactElement {
  const { check, blocker, failure, notices } = status;
  const { job, href, isRunning, isChanged } = status.progress;
  // The job's own notice has just told an editor that this changes how people pay.
  const isSaid = job?.waitsForOffice && check.checked.moneyWarning?.role === 'editor';
  const checked = isSaid ? { ...check.checked, moneyWarning: undefined } : check.checked;
  const summary = { path, checked, hasConflict: check.hasConflict, blocker };

  function reload(event: MouseEvent): void {
    event.preventDefault();
    onReload();
  }

  return (
    <section ref={ref} aria-label="Publishing" className="publish-bar">
      <div className="publish-news">
        <div id="publish-progress" role="status">
          {job && <PublishProgress job={job} href={href} />}
          {isRunning && (
            <a href={editHref(path)} className="without-script">
              Check again
            </a>
          )}
        </div>
        {/* Unlike a status, this reads out only the notice that is new. */}
        <div id="colleague-notices" aria-live="polite">
          {notices.map((notice) => (
            <p key={notice} className="notice notice-warning">
              {notice}{' '}
              <a href={editHref(path)} onClick={reload}>
                Show it as it is now
              </a>
            </p>
          ))}
        </div>
        <div ref={summaryRef} id="check-summary" tabIndex={-1}>
          <CheckSummary {...summary} />
        </div>
        <div id="unsent-work" role="alert">
          {failure && <SaveFailure path={path} failure={failure} />}
        </div>
      </div>
      <div className="publish-row">
        <p>
          <span id="kept-state">{savingInWords(status)}</span>{' '}
          {isChanged && <a href={editHref(path, 'changes')}>See changes</a>}
        </p>
        <button name="_do" value="save" className="button button-quiet without-script">
          Save
        </button>
        <a
          href={editHref(path, 'preview')}
          target="_blank"
          className="button button-quiet without-script"
        >
          Preview
        </a>
        <button
          type="button"
          id="show-preview"
          aria-controls="preview-pane"
          aria-expanded={isPreviewing}
          className="button button-quiet needs-script"
          onClick={() => onPreview(!isPreviewing)}
        >
          {isPreviewing ? 'Edit' : 'Preview'}
        </button>
        <Button look="main" name="_do" value="publish">
          Publish
        </Button>
      </div>
      {/* A screen reader hears the count change, and not the whole list at each keystroke. */}
      <p id="check-announcer" role="status" className="visually-hidden needs-script">
        {headlineOf(summary)}
      </p>
    </section>
  );
}
