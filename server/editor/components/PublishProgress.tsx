import type { ReactElement } from 'react';
import { TIME_ZONE } from '@/lib/model/dates';
import { Notice } from '@/server/office/shell/parts';
import { editHref } from '../model/hrefs';
import { JOB_PHASES, WAITING_HREF, type Job, type JobPhase } from '../model/publishing';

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

export function stageInWords({ stage, liveAt = 0 }: Job): string {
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

function Failed({ job }: { job: Job }): ReactElement {
  const { cause, problems = [], conflicts = [], isSaved, byHand } = job;
  return (
    <Notice tone="bad">
      <p className="publish-outcome">{stageInWords(job)}</p>
      <p>{cause}</p>
      {problems.length + conflicts.length > 0 && (
        <ul>
          {problems.slice(0, MOST_PROBLEMS).map(({ file, line, message }, index) => (
            <li key={index}>
              <a href={editHref(file)}>
                {file}, line {line}
              </a>
              : {message}
            </li>
          ))}
          {problems.length > MOST_PROBLEMS && <li>And {problems.length - MOST_PROBLEMS} more.</li>}
          {conflicts.map((path) => (
            <li key={path}>
              <a href={editHref(path)}>{path}</a>
            </li>
          ))}
        </ul>
      )}
      {byHand && (
        <p>
          <a href={`${WAITING_HREF}#by-hand`}>See what was changed by hand</a>
        </p>
      )}
      {!isSaved && <p>The website has not changed, and no work is lost.</p>}
      <Detail job={job} />
    </Notice>
  );
}

function Live({ job, href }: { job: Job; href?: string }): ReactElement {
  const { notCopied, warnings } = job;
  return (
    <Notice tone={notCopied ? 'warning' : 'good'}>
      <p className="publish-outcome">
        {notCopied ? 'Published here, but visitors may not see it yet' : stageInWords(job)}
      </p>
      {notCopied && (
        <p>
          The new pages could not be copied to the website’s host. They are copied again with the
          next change that is published. Tell whoever looks after the website.
        </p>
      )}
      {href && (
        <p>
          <a href={href}>See it on the website</a>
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
      <Detail job={job} />
    </Notice>
  );
}

/** How far a job has got, or how it ended. A script that re-renders it should use a live region. */
export function PublishProgress({ job, href }: { job: Job; href?: string }): ReactElement {
  const step = JOB_PHASES.findIndex((stage) => stage === job.stage) + 1;
  return (
    <div className="publish" data-stage={job.stage}>
      {job.stage === 'failed' ? (
        <Failed job={job} />
      ) : job.stage === 'live' ? (
        <Live job={job} href={href} />
      ) : (
        <Notice>
          <label>
            <span className="publish-outcome">Publishing: {stageInWords(job).toLowerCase()}…</span>
            <progress value={step} max={JOB_PHASES.length} />
          </label>
          <p>You can leave this page. Publishing will carry on.</p>
        </Notice>
      )}
    </div>
  );
}
