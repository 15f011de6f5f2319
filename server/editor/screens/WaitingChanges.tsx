/** The unpublished changes as a list to tick, each with a line that says what it does. */
import type { ReactElement, ReactNode } from 'react';
import { isMarkdown } from '@/lib/model/content-files';
import { groupBy } from '@/lib/model/entries';
import { Button, Notice, PostForm, Tag } from '@/server/office/shell/parts';
import type { OfficeRequest } from '@/server/office/shell/route';
import { plural } from '@/server/support/reporting';
import { ukTimeInShort } from '@/server/support/time';
import { pathsOf, type Change } from '../changes/changes';
import type { Role } from '@/lib/model/staff';
import { overlayOf } from '../changes/open-file';
import { MarkList } from '../components/CheckSummary';
import { MoneyNotice } from '../components/MoneyNotice';
import type { Editor } from '../editor';
import { DISCARD_HREF, editHref, PUBLISH_CHANGES_HREF } from '../model/hrefs';
import type { MoneyChange } from '../model/money';
import { isOver, type HeldChange, type Job } from '../model/publishing';
import { summarise } from './shared/compared-files';
import { PeopleAffected } from './shared/people-affected';
import { mayChange } from './shared/permissions';
import { sealOf, sortChanges } from './shared/publish-changes';

const ELSEWHERE = 'The website has a mistake that must be put right first.';
const NEEDS_OTHERS = 'It needs a change that was not ticked. Tick that too, or publish all.';
const MOST_MARKS = 5;
/** More changes than this that say the same, such as "Confirmed", are folded together. */
const MOST_ALIKE = 8;

export const aboutPath = (href: string, path: string): string =>
  `${href}?${new URLSearchParams({ path })}`;

export function authorsAndTime({ authors, rival, at }: Change): string {
  const names = new Set([...authors, ...(rival ? [rival.author] : [])].map(({ name }) => name));
  return [...names, ukTimeInShort(at)].join(', ');
}

export function Named({ verb, name }: { verb: string; name: string }): ReactElement {
  return (
    <>
      {verb}
      <span className="visually-hidden"> {name}</span>
    </>
  );
}

export interface WaitingRow {
  change: Change;
  summary: string;
  money: MoneyChange[];
  affected: ReactNode;
  held?: HeldChange;
  /** A press of Publish that is under way, or that failed since the last keystroke. */
  job?: Job;
  mayOpen: boolean;
  isTicked: boolean;
}

/** This page is the way out when the check itself fails, so it does without the reasons then. */
export async function waitingRows(
  request: OfficeRequest,
  editor: Editor,
  changes: Change[],
): Promise<WaitingRow[]> {
  const sorted = await sortChanges(request, editor, changes).catch(() => undefined);
  // Those that were ticked may have been stopped only for want of the others.
  const ticked = changes.filter(({ path }) => request.query.getAll('only').includes(path));
  const alone = await sortChanges(request, editor, ticked).catch(() => undefined);
  const needy = alone?.held.map((change) => ({ ...change, why: NEEDS_OTHERS })) ?? [];
  const money = await editor.moneyChanges(overlayOf(editor.changes, changes));
  const edits = changes.map(({ path, files }) => files[path] ?? { base: null, next: null });
  const summaries = await summarise(
    editor,
    changes.map(({ path }, at) => ({
      path,
      before: editor.changes.bytes(edits[at]!.base),
      after: editor.changes.bytes(edits[at]!.next),
    })),
  );
  const jobs = editor.publisher.recent();
  return changes.map((change, at) => {
    const { path, files } = change;
    const job = jobs.find(({ paths }) => paths.includes(path));
    const others = Object.keys(files).filter((each) => each !== path);
    const mentions = others.filter(isMarkdown).length;
    const summary = [
      path in files && summaries[at]!.change,
      mentions > 0 && `its name in ${plural(mentions, 'other page')}`,
      others.length > mentions && 'a new picture or PDF',
    ];
    return {
      change,
      summary: summary
        .filter(Boolean)
        .join('; ')
        .replace(/^./, (first) => first.toUpperCase()),
      affected: path in files && summaries[at]!.isFelt && (
        <PeopleAffected request={request} path={path} />
      ),
      money: money.filter((each) => each.path in files),
      held:
        [...(sorted?.held ?? []), ...needy].find((each) => each.path === path) ??
        (sorted?.problems.length
          ? { ...change, why: ELSEWHERE, problems: sorted.problems }
          : undefined),
      job:
        job && job.stage !== 'live' && (!isOver(job) || job.startedAt >= change.at)
          ? job
          : undefined,
      isTicked: ticked.includes(change),
      mayOpen: mayChange(request, pathsOf(change)),
    };
  });
}

function Row({ row, role }: { row: WaitingRow; role: Role }): ReactElement {
  const { change, summary, money, held, job, mayOpen } = row;
  const { path, title } = change;
  return (
    <li>
      <input type="hidden" name="shown" value={sealOf(change)} />
      <label className="choice">
        <input type="checkbox" name="ticked" value={sealOf(change)} defaultChecked={row.isTicked} />
        <span>
          <strong>
            <bdi>{title}</bdi>
          </strong>{' '}
          {job && (
            <Tag tone={isOver(job) ? 'bad' : 'info'}>
              {isOver(job) ? 'Not published' : 'Being published'}
            </Tag>
          )}
          <span className="summary" dir="auto">
            {summary}
          </span>
          <span className="quiet">{authorsAndTime(change)}</span>
        </span>
      </label>
      {job?.cause && !held && <p className="error">{job.cause}</p>}
      {held && (
        <Notice tone="warning">
          <p>
            <strong>This stays behind.</strong> {held.why}
          </p>
          {held.problems.length > 0 && <MarkList marks={held.problems.slice(0, MOST_MARKS)} />}
        </Notice>
      )}
      {row.affected}
      <MoneyNotice money={money} role={role} />
      {mayOpen && (
        <p className="row">
          <a href={editHref(path)}>
            <Named verb="Open" name={title} />
          </a>
          {isMarkdown(path) && (
            <a href={editHref(path, 'changes')}>
              <Named verb="See changes" name={`to ${title}`} />
            </a>
          )}
          <a href={aboutPath(DISCARD_HREF, path)}>
            <Named verb="Discard" name={title} />
          </a>
        </p>
      )}
    </li>
  );
}

/** Whatever needs a look comes first, so that it is seen before Publish is pressed. */
export function WaitingChanges({ rows, role }: { rows: WaitingRow[]; role: Role }): ReactElement {
  const needsLook = ({ held, money, job, isTicked }: WaitingRow): boolean =>
    Boolean(held ?? job) || money.length > 0 || isTicked;
  const held = rows.filter((row) => row.held).length;
  const folds = groupBy(
    rows.filter((row) => !needsLook(row)),
    ({ summary }) => summary,
  ).filter(([, alike]) => alike.length > MOST_ALIKE);
  const unfolded = rows
    .filter((row) => !folds.some(([, alike]) => alike.includes(row)))
    .toSorted((a, b) => Number(needsLook(b)) - Number(needsLook(a)));
  const listed = (some: WaitingRow[]): ReactElement[] =>
    some.map((row) => <Row key={row.change.path} row={row} role={role} />);
  const all =
    held === 0
      ? `Publish all ${rows.length}`
      : held < rows.length
        ? `Publish the other ${rows.length - held}`
        : 'Publish all';
  return (
    <PostForm action={PUBLISH_CHANGES_HREF}>
      {unfolded.length > 0 && <ul className="plain-list card tick-list">{listed(unfolded)}</ul>}
      {folds.map(([summary, alike]) => (
        <details key={summary} className="card">
          <summary>
            {alike.length} changes: {summary}
          </summary>
          <ul className="plain-list tick-list">{listed(alike)}</ul>
        </details>
      ))}
      <div className="publish-bar action-bar">
        {held > 0 && (
          <p>
            {held} of {rows.length} will stay behind.
          </p>
        )}
        {rows.length > 1 && (
          <Button name="_do" value="ticked">
            Publish ticked
          </Button>
        )}
        <Button look="main" name="_do" value="all">
          {rows.length > 1 ? all : 'Publish'}
        </Button>
      </div>
    </PostForm>
  );
}
