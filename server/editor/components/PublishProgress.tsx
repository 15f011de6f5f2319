import { Fragment, type ReactElement } from 'react';
import { nameFromPath } from '@/lib/model/content-files';
import { TIME_ZONE } from '@/lib/model/dates';
import { COPY_AGAIN_HREF } from '@/server/office/shell/hrefs';
import { Button, Notice, PostForm } from '@/server/office/shell/parts';
import { editHref } from '../model/hrefs';
import {
  isOver,
  JOB_PHASES,
  jobHref,
  WAITING_HREF,
  type HeldChange,
  type Job,
  type JobPhase,
} from '../model/publishing';
import type { LeftBehind, Mark } from '../model/checks';
import { MarkList } from './CheckSummary';

const DOING: Partial<Record<JobPhase, string>> = {
  waiting: 'Waiting to start',
  checking: 'Checking for mistakes',
  drawing: 'Making the pages',
  finishing: 'Finishing the pages',
  'going live': 'Putting it on the website',
};
const MOST_PROBLEMS = 20;

const clock = new Intl.DateTimeFormat('en-GB', { timeZone: TIME_ZONE, timeStyle: 'short' });
const day = new Intl.DateTimeFormat('en-GB', { timeZone: TIME_ZONE, dateStyle: 'long' });

export function stageInWords({ stage, liveAt = 0, notCopied }: Job): string {
  if (notCopied) return 'Published here, but visitors may not see it yet';
  if (stage !== 'live') return DOING[stage] ?? 'Not published';
  const isToday = day.format(liveAt) === day.format(Date.now());
  return `Live at ${clock.format(liveAt)}${isToday ? '' : ` on ${day.format(liveAt)}`}`;
}

function Detail({ job }: { job: Job }): ReactElement | null {
  if (!job.detail) return null;
  return (
    <details>
      <summary>What to tell whoever looks after the website</summary>
      <code>{job.detail}</code>
    </details>
  );
}

function Mistakes({ marks }: { marks: Mark[] }): ReactElement {
  return (
    <>
      <MarkList marks={marks.slice(0, MOST_PROBLEMS)} />
      {marks.length > MOST_PROBLEMS && <p>And {marks.length - MOST_PROBLEMS} more.</p>}
    </>
  );
}

/** A deletion or a new title has no mistake of its own, but breaks the pages that rely on it. */
export function WhyLeftBehind({ path, problems }: LeftBehind): ReactElement {
  const isElsewhere = problems.every((mark) => mark.path !== path);
  return (
    <>
      {isElsewhere && <p>It would cause mistakes in other pages:</p>}
      <Mistakes marks={problems} />
    </>
  );
}

function titleOfBehind({ path, problems }: LeftBehind): string {
  return problems.find((mark) => mark.path === path)?.title ?? nameFromPath(path);
}

/** The changes that were asked for with the rest, and did not go. */
export function Held({ changes }: { changes: HeldChange[] }): ReactElement {
  return (
    <Notice tone="warning">
      <p className="publish-outcome">
        {changes.length === 1 ? '1 change stays' : `${changes.length} changes stay`} behind
      </p>
      {changes.map((change) => (
        <Fragment key={change.path}>
          <p>
            <a href={editHref(change.path)}>{change.title}</a> {change.why}
          </p>
          {change.problems.length > 0 && <WhyLeftBehind {...change} />}
        </Fragment>
      ))}
    </Notice>
  );
}

function ByHandLink(): ReactElement {
  return (
    <p>
      <a href={`${WAITING_HREF}#by-hand`}>See what was changed by hand</a>
    </p>
  );
}

function StillWaiting({ files, isOpen }: { files: LeftBehind[]; isOpen: boolean }): ReactElement {
  return (
    <details className="notice notice-warning" open={isOpen}>
      <summary>
        {files.length === 1 ? '1 change by hand is' : `${files.length} changes by hand are`} still
        waiting
      </summary>
      {files.slice(0, MOST_PROBLEMS).map((file) => (
        <Fragment key={file.path}>
          <p>
            <strong>{titleOfBehind(file)}</strong>
          </p>
          <WhyLeftBehind {...file} />
        </Fragment>
      ))}
      <ByHandLink />
    </details>
  );
}

function Failed({ job }: { job: Job }): ReactElement {
  const { cause, mistakes = [], conflicts = [], byHand, isSaved } = job;
  if (job.waitsForOffice && !byHand) return <Notice>Kept, and not published yet. {cause}</Notice>;
  return (
    <Notice tone="bad">
      <p className="publish-outcome">{stageInWords(job)}</p>
      <p>{cause}</p>
      {mistakes.length > 0 && <Mistakes marks={mistakes} />}
      {conflicts.length > 0 && (
        <ul>
          {conflicts.map((path) => (
            <li key={path}>
              <a href={editHref(path)}>{nameFromPath(path)}</a>
            </li>
          ))}
        </ul>
      )}
      {byHand && <ByHandLink />}
      {!isSaved && <p>The website has not changed, and no work is lost.</p>}
      <Detail job={job} />
    </Notice>
  );
}

function NotCopied({ job, isOwnPage }: { job: Job; isOwnPage: boolean }): ReactElement {
  return (
    <Notice tone="warning">
      <p className="publish-outcome">{stageInWords(job)}</p>
      <p>
        The pages could not be copied to the website’s host. Nothing is lost. If trying again does
        not help, tell whoever looks after the website.
      </p>
      {!isOwnPage ? (
        <p>
          <a href={jobHref(job)}>Go to Try again</a>
        </p>
      ) : (
        <PostForm action={COPY_AGAIN_HREF}>
          <Button look="main">Try again</Button>
        </PostForm>
      )}
      <Detail job={job} />
    </Notice>
  );
}

function Live({ job, href, isOwnPage }: Props): ReactElement {
  const { warnings } = job;
  return (
    <Notice tone="good">
      <p className="publish-outcome">{stageInWords(job)}</p>
      {href && (
        <p>
          <a href={href}>{isOwnPage ? 'Go to the website' : 'See it on the website'}</a>
        </p>
      )}
      {warnings.length > 0 && (
        <details>
          <summary>Worth knowing ({warnings.length})</summary>
          <ul>
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </details>
      )}
    </Notice>
  );
}

function UnderWay({ job }: { job: Job }): ReactElement {
  const step = JOB_PHASES.findIndex((stage) => stage === job.stage) + 1;
  return (
    <Notice>
      <label>
        <span className="publish-outcome">Publishing: {stageInWords(job).toLowerCase()}…</span>
        <progress value={step} max={JOB_PHASES.length} />
      </label>
      <p>You can leave this page. Publishing will carry on.</p>
    </Notice>
  );
}

interface Props {
  job: Job;
  href?: string;
  /** Set this on the job's own page. Elsewhere this may be inside a form, so it has none of its own. */
  isOwnPage?: boolean;
}

/** How far a job has got, or how it ended. A script that re-renders it should use a live region. */
export function PublishProgress({ job, href, isOwnPage = false }: Props): ReactElement {
  const { stage, notCopied, leftBehind = [], held = [] } = job;
  return (
    <div className="publish" data-stage={stage}>
      {!isOver(job) && <UnderWay job={job} />}
      {stage === 'failed' && <Failed job={job} />}
      {stage === 'live' && notCopied && <NotCopied job={job} isOwnPage={isOwnPage} />}
      {stage === 'live' && !notCopied && <Live job={job} href={href} isOwnPage={isOwnPage} />}
      {isOwnPage && held.length > 0 && <Held changes={held} />}
      {isOver(job) && leftBehind.length > 0 && (
        <StillWaiting files={leftBehind} isOpen={isOwnPage} />
      )}
    </div>
  );
}
