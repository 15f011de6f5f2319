/** The content by kind, the common jobs, and what is left to do. */
import type { ReactElement, ReactNode } from 'react';
import { isMarkdown, type Checklist } from '@/lib/model/content-files';
import type { Role } from '@/lib/model/staff';
import { newHref, shortcutHref, WEBSITE_HREF } from '@/server/office/shell/hrefs';
import { Button, Card, Heading, Notice, Tag } from '@/server/office/shell/parts';
import type { Mark } from '../model/checks';
import { isOfficeOnly } from '../model/files';
import { editHref, markHref, TO_DO_HREF } from '../model/hrefs';
import type { Listed, Overview, Shelf } from '../model/overview';
import { HISTORY_HREF, WAITING_HREF } from '../model/publishing';
import { MarkList } from './CheckSummary';

interface Props extends Overview {
  search?: string;
  /** The paths with unpublished changes, and those changed by hand. */
  changed: string[];
  byHand: string[];
  role: Role;
}

const BACK = { href: WEBSITE_HREF, label: 'Website' };

/** Jobs that start by choosing a file, and go straight to one of its fields. */
const JOBS: Record<string, { label: string; ask: string; from: string[]; field: string }> = {
  full: {
    label: 'Mark a class full',
    ask: 'Which class is full?',
    from: ['classes'],
    field: 'full',
  },
  fee: {
    label: 'Change a fee',
    ask: 'Which course’s fee?',
    from: ['training', 'certifications'],
    field: 'fee',
  },
  policy: { label: 'Replace a policy', ask: 'Which policy?', from: ['policies'], field: 'upload' },
};

const job = (name: string): [string, string] => [JOBS[name]!.label, shortcutHref(name)];
const NOTICE: [string, string] = ['Put up a notice', `${editHref('site.md')}#notice`];
const SHORTCUTS = [
  NOTICE,
  ['Add a class', newHref('class')],
  job('full'),
  job('fee'),
  ['Post news', newHref('news')],
  job('policy'),
];

export function addLabel(kind: string): string {
  return kind === 'news' ? 'Post news' : `Add ${/^[aeio]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

function Files({
  files,
  field,
  changed,
  byHand,
  role,
}: Props & { files: Listed[]; field?: string }): ReactElement {
  return (
    <ul className="plain-list file-list">
      {files.map(({ path, title, hidden, unconfirmed, mistakes, found }) => {
        const href = found ? markHref(found) : editHref(path) + (field ? `#${field}` : '');
        const isBarred = role !== 'office' && isOfficeOnly(path);
        return (
          <li key={path}>
            {isBarred ? (
              <span>{title}</span>
            ) : (
              <a href={href}>
                <bdi>{title}</bdi>
              </a>
            )}
            {isBarred && <Tag>Office only</Tag>}
            {mistakes > 0 && <Tag tone="bad">{mistakes} to mend</Tag>}
            {changed.includes(path) && <Tag tone="warning">Unpublished changes</Tag>}
            {byHand.includes(path) && <Tag tone="warning">Changed by hand</Tag>}
            {hidden && <Tag tone="info">{hidden === 'a draft' ? 'Draft' : 'Not shown yet'}</Tag>}
            {unconfirmed && <Tag>To confirm</Tag>}
            {found && !isBarred && (
              <p className="quiet" dir="auto">
                {found.message}
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function ShelfCard({ shelf, children }: { shelf: Shelf; children: ReactNode }): ReactElement {
  return (
    <section id={shelf.location} className="card shelf">
      <div className="row">
        <h2>{shelf.label}</h2>
        {shelf.starts.map((kind) => (
          <a key={kind} href={newHref(kind)}>
            {addLabel(kind)}
          </a>
        ))}
      </div>
      {shelf.files.length > 0 ? children : <p className="quiet">None yet.</p>}
    </section>
  );
}

function countIn(lists: Checklist<Mark>[]): number {
  return lists.flatMap(({ items }) => items).length;
}

function Standing({ problems, checklists, changed, byHand }: Props): ReactElement {
  const waiting = changed.length + byHand.length;
  const needed = countIn(checklists.filter(({ blocking }) => blocking));
  return (
    <nav aria-label="Website" className="standing">
      <a href={WAITING_HREF}>
        Waiting to be published{' '}
        <Tag tone={waiting > 0 ? 'warning' : 'good'}>{waiting || 'Nothing'}</Tag>
      </a>
      <a href={TO_DO_HREF}>
        To do on the website{' '}
        {problems.length > 0 ? (
          <Tag tone="bad">{problems.length} to mend</Tag>
        ) : needed > 0 ? (
          <Tag tone="warning">{needed} before launch</Tag>
        ) : (
          <Tag>{countIn(checklists)}</Tag>
        )}
      </a>
      <a href={HISTORY_HREF}>History</a>
    </nav>
  );
}

export function Contents(props: Props): ReactElement {
  const { search, role } = props;
  const isSingle = ({ location }: Shelf): boolean => isMarkdown(location);
  const files = props.shelves.filter(isSingle).flatMap((shelf) => shelf.files);
  const everyPage = { location: 'whole-site', label: 'The whole site', starts: [], files };
  const shelves = [everyPage, ...props.shelves.filter((shelf) => !isSingle(shelf))].filter(
    (shelf) => !search || shelf.files.length > 0,
  );
  return (
    <>
      <Heading
        back={search ? BACK : undefined}
        lead={search ? undefined : 'Visitors see a change only once you publish it.'}
        actions={
          <form role="search" action={WEBSITE_HREF} className="find-content">
            <input
              type="search"
              name="q"
              defaultValue={search}
              aria-label="Find a page, or words in one"
              placeholder="Find a page, or words in one"
              maxLength={100}
            />
            <Button>Search</Button>
          </form>
        }
      >
        {search ? 'Search the website' : 'Website'}
      </Heading>
      {!search && (
        <>
          <nav aria-label="Common jobs" className="shortcuts">
            {SHORTCUTS.filter((each) => each !== NOTICE || role === 'office').map(
              ([label, href]) => (
                <a key={href} href={href}>
                  {label}
                </a>
              ),
            )}
          </nav>
          <Standing {...props} />
          <nav aria-label="Kinds of content" className="chips">
            {shelves.map(({ location, label }) => (
              <a key={location} href={`#${location}`}>
                {label}
              </a>
            ))}
          </nav>
        </>
      )}
      {shelves.length === 0 && <Notice>Nothing has all of those words. Try fewer.</Notice>}
      {shelves.map((shelf) => (
        <ShelfCard key={shelf.location} shelf={shelf}>
          <Files {...props} files={shelf.files} />
        </ShelfCard>
      ))}
    </>
  );
}

export function Picker(props: Props & { job: string }): ReactElement {
  if (!Object.hasOwn(JOBS, props.job)) return <Contents {...props} />;
  const { ask, from, field } = JOBS[props.job]!;
  return (
    <>
      <Heading back={BACK}>{ask}</Heading>
      {props.shelves
        .filter(({ location }) => from.includes(location))
        .map((shelf) => (
          <ShelfCard key={shelf.location} shelf={shelf}>
            <Files {...props} files={shelf.files} field={field} />
          </ShelfCard>
        ))}
    </>
  );
}

/** A list longer than this starts closed. */
const SHORT_LIST = 8;

export function ToDo({ problems, checklists }: Overview): ReactElement {
  const needed = countIn(checklists.filter(({ blocking }) => blocking));
  const verdict = needed > 0 ? 'Not ready to launch.' : 'Ready to launch.';
  return (
    <div className="readable flow">
      <Heading
        back={BACK}
        lead={`${verdict} Needed first: ${needed}. Worth a look: ${countIn(checklists) - needed}. This counts changes that are not published yet.`}
      >
        To do on the website
      </Heading>
      {problems.length > 0 && (
        <Card title="Mistakes to mend">
          <MarkList marks={problems} />
        </Card>
      )}
      {checklists.map(({ heading, blocking, items }) => (
        <details
          key={heading}
          className="card to-do-list"
          open={blocking || items.length <= SHORT_LIST}
        >
          <summary>
            <h2>{heading}</h2>{' '}
            <Tag tone={blocking ? 'warning' : 'plain'}>
              {items.length}
              {blocking && ' before launch'}
            </Tag>
          </summary>
          <MarkList marks={items} />
        </details>
      ))}
    </div>
  );
}
