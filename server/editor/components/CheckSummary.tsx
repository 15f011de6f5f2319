/** What stands between a change and the website, each line a link to its field. */
import type { ReactElement } from 'react';
import { Button, Notice } from '@/server/office/shell/parts';
import type { CheckResult, Mark } from '../model/checks';
import { editHref, markHref } from '../model/hrefs';
import { WAITING_HREF } from '../model/publishing';

/** Why a press of Publish did not start it. */
export type PublishBlocker =
  { why: 'mistakes' | 'pdf' } | { why: 'together'; others: { path: string; title: string }[] };

/** A link within the file at `here` names only the field or the line. */
export function MarkList({ marks, here }: { marks: Mark[]; here?: string }): ReactElement {
  return (
    <ul className="plain-list mark-list">
      {marks.map((mark, index) => {
        const isHere = mark.path === here;
        const part = mark.field?.[1] ?? (mark.line > 1 && isHere ? 'In the text' : undefined);
        const href = isHere ? markHref(mark).replace(/^[^#]*/, '') || '#file-text' : markHref(mark);
        return (
          <li key={index}>
            <a href={href}>
              {isHere ? (part ?? 'The whole file') : [mark.title, part].filter(Boolean).join(': ')}
            </a>{' '}
            <span dir="auto">{mark.message}</span>
          </li>
        );
      })}
    </ul>
  );
}

export function Elsewhere(): ReactElement {
  return (
    <p>
      The website is published whole, so mistakes in other pages must be mended first. If someone
      made them by hand, you can <a href={`${WAITING_HREF}#by-hand`}>discard those changes</a>.
    </p>
  );
}

interface Props {
  path: string;
  checked: CheckResult;
  hasConflict?: boolean;
  blocker?: PublishBlocker;
}

export function CheckSummary({ path, checked, hasConflict, blocker }: Props): ReactElement {
  const { problems, mentions, hidden } = checked;
  if (hasConflict) {
    return (
      <div className="notice notice-bad">
        <p>
          Someone else has changed this too. Both versions are kept.{' '}
          <a href={editHref(path)}>See both, and choose</a>
        </p>
      </div>
    );
  }
  const isElsewhere = problems.every((mark) => mark.path !== path);
  const count = `${problems.length} thing${problems.length === 1 ? '' : 's'}${isElsewhere ? ' elsewhere' : ''}`;
  return (
    <>
      {blocker?.why === 'pdf' && (
        <Notice tone="bad">
          Not published yet. <a href="#online-text">Say what should happen to the online text</a>
        </Notice>
      )}
      {blocker?.why === 'together' && (
        <Notice tone="warning">
          <p>Not published yet. It needs other changes that are still waiting:</p>
          <ul>
            {blocker.others.map((other) => (
              <li key={other.path}>
                <a href={editHref(other.path)}>{other.title}</a>
              </li>
            ))}
          </ul>
          <p>
            <Button name="_do" value="together">
              Publish them together
            </Button>
          </p>
        </Notice>
      )}
      {problems.length > 0 && (
        <details className="notice notice-bad" open={blocker?.why === 'mistakes'}>
          <summary>
            {blocker?.why === 'mistakes'
              ? `Not published. ${count} to mend`
              : `${count} to mend before publishing`}
          </summary>
          {isElsewhere && <Elsewhere />}
          <MarkList marks={problems} here={path} />
        </details>
      )}
      {mentions.length > 0 && (
        <p className="notice notice-info">
          The old title is still used in{' '}
          {mentions.length === 1 ? '1 place' : `${mentions.length} places`}.{' '}
          <a href={editHref(path, 'mentions')}>Update the mentions</a>
        </p>
      )}
      {hidden && (
        <p className="notice notice-warning">Visitors do not see this while it is {hidden}.</p>
      )}
    </>
  );
}
