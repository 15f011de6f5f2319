/** What stands between a change and the website, each line a link to its field. */
import { useRef, useState, type ReactElement } from 'react';
import { Button, Notice } from '@/server/office/shell/parts';
import type { Mark } from '../model/checks';
import { editHref, markHref } from '../model/hrefs';
import type { MoneyWarning } from '../model/money';
import type { ShownCheck } from '../model/responses';
import { MoneyNotice } from './MoneyNotice';

/** Why a press of Publish did not start it. */
export type PublishBlocker =
  | { why: 'mistakes' | 'pdf' }
  | { why: 'together'; others: { path: string; title: string }[]; moneyWarning: MoneyWarning };

interface ListProps {
  marks: Mark[];
  /** A link within the file at this path names only the field or the line. */
  here?: string;
  onFollow?: () => void;
}

export function MarkList({ marks, here, onFollow }: ListProps): ReactElement {
  return (
    <ul className="plain-list mark-list">
      {marks.map((mark, index) => {
        const isHere = mark.path === here;
        const part = mark.field?.[1] ?? (mark.line > 1 && isHere ? 'In the text' : undefined);
        const href = isHere ? markHref(mark).replace(/^[^#]*/, '') || '#file-text' : markHref(mark);
        return (
          <li key={index}>
            <a href={href} onClick={onFollow}>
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
  return <p>These are in other pages, but this cannot be published until they are mended.</p>;
}

interface Props {
  path: string;
  checked: ShownCheck['checked'];
  hasConflict?: boolean;
  blocker?: PublishBlocker;
}

function isAllElsewhere({ path, checked }: Props): boolean {
  return checked.problems.every((mark) => mark.path !== path);
}

/** The summary in one line, which is all that a screen reader hears of it during typing. */
export function headlineOf(props: Props): string {
  if (props.hasConflict) return 'Someone else has changed this too. Both versions are kept.';
  const { length } = props.checked.problems;
  if (length === 0) {
    const isAboutMoney = props.checked.moneyWarning?.money.length;
    return isAboutMoney ? 'Nothing to mend. This changes how people pay.' : 'Nothing to mend.';
  }
  const count = `${length} thing${length === 1 ? '' : 's'}${isAllElsewhere(props) ? ' elsewhere' : ''}`;
  return props.blocker?.why === 'mistakes'
    ? `Not published. ${count} to mend`
    : `${count} to mend before publishing`;
}

function Problems(props: Props): ReactElement {
  const details = useRef<HTMLDetailsElement>(null);
  // After the start, opening and closing it is left to the reader.
  const [startsOpen] = useState(props.blocker?.why === 'mistakes');
  // On a phone, the open list would cover the field that a link leads to.
  const close = (): void => details.current!.removeAttribute('open');
  return (
    <details ref={details} className="notice notice-bad" open={startsOpen}>
      <summary>{headlineOf(props)}</summary>
      {isAllElsewhere(props) && <Elsewhere />}
      <MarkList marks={props.checked.problems} here={props.path} onFollow={close} />
    </details>
  );
}

export function CheckSummary(props: Props): ReactElement {
  const { path, checked, hasConflict, blocker } = props;
  const { problems, mentions, hidden, moneyWarning } = checked;
  if (hasConflict) {
    return (
      <div className="notice notice-bad">
        <p>
          {headlineOf(props)} <a href={editHref(path)}>See both, and choose</a>
        </p>
      </div>
    );
  }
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
          <MoneyNotice {...blocker.moneyWarning} />
          <p>
            <Button name="_do" value="together">
              Publish them together
            </Button>
          </p>
        </Notice>
      )}
      {problems.length > 0 && <Problems {...props} />}
      {moneyWarning && <MoneyNotice {...moneyWarning} />}
      {mentions.length > 0 && (
        <p className="notice notice-info">
          The old title’s words are still in{' '}
          {mentions.length === 1 ? '1 place' : `${mentions.length} places`}.{' '}
          <a href={editHref(path, 'mentions')}>See whether to change them</a>
        </p>
      )}
      {hidden && (
        <p className="notice notice-warning">Visitors do not see this while it is {hidden}.</p>
      )}
    </>
  );
}
