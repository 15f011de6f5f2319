import type { ReactElement, ReactNode } from 'react';
import { Tag } from '@/server/office/shell/parts';

export interface LaunchStep {
  title: string;
  href?: string;
  progress: string;
  isDone: boolean;
  /** True if the website should not be launched without it. */
  isNeeded?: boolean;
  /** This is shown until the step is done. */
  advice?: ReactNode;
  /** This is always shown. */
  more?: ReactNode;
}

export function LaunchSteps({
  steps,
  start = 1,
}: {
  steps: LaunchStep[];
  start?: number;
}): ReactElement {
  return (
    <ol className="plain-list card launch-steps" start={start}>
      {steps.map(({ title, href, progress, isDone, isNeeded, advice, more }, at) => (
        <li key={title} data-done={isDone || undefined}>
          <span className="launch-number" aria-hidden>
            {isDone ? '✓' : start + at}
          </span>
          <div>
            <p className="launch-title">
              {href ? <a href={href}>{title}</a> : <strong>{title}</strong>}{' '}
              <span>
                {isNeeded && !isDone && <Tag tone="warning">Needed</Tag>}{' '}
                <Tag tone={isDone ? 'good' : 'plain'}>{progress}</Tag>
              </span>
            </p>
            {!isDone && advice && <div className="quiet">{advice}</div>}
            {more}
          </div>
        </li>
      ))}
    </ol>
  );
}
