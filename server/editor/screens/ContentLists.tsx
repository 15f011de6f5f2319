/** The content by kind, with shortcuts to the common tasks. */
import type { ReactElement, ReactNode } from 'react';
import { isMarkdown } from '@/lib/model/content-files';
import type { Role } from '@/lib/model/staff';
import { newHref, shortcutHref, WEBSITE_HREF } from '@/server/office/shell/hrefs';
import { BeforeLaunch, Button, Heading, Notice, Tag } from '@/server/office/shell/parts';
import { isOfficeOnly } from '../model/files';
import {
  BACK_TO_WEBSITE,
  editHref,
  FEES_HREF,
  markHref,
  PICTURES_HREF,
  TO_DO_HREF,
} from '../model/hrefs';
import { countIn, type FileGroup, type ListedFile, type Overview } from '../model/overview';
import { HISTORY_HREF, WAITING_HREF } from '../model/publishing';

interface Props extends Overview {
  search?: string;
  /** The paths with unpublished changes, and those changed by hand. */
  changed: string[];
  byHand: string[];
  role: Role;
  isBeforeLaunch?: boolean;
}

/** Tasks that start by choosing a file, and go straight to one of its fields. */
const TASKS: Record<string, { label: string; ask: string; from: string[]; field: string }> = {
  full: {
    label: 'Mark a class full',
    ask: 'Which class is full?',
    from: ['classes'],
    field: 'full',
  },
  policy: { label: 'Replace a policy', ask: 'Which policy?', from: ['policies'], field: 'upload' },
};

const task = (name: string): [string, string] => [TASKS[name]!.label, shortcutHref(name)];
const NOTICE: [string, string] = ['Put up a notice', `${editHref('site.md')}#notice`];
const SHORTCUTS = [
  NOTICE,
  ['Add a class', newHref('class')],
  task('full'),
  ['Change a fee', FEES_HREF],
  ['Post news', newHref('news')],
  task('policy'),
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
}: Props & { files: ListedFile[]; field?: string }): ReactElement {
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

function FileGroupCard({
  fileGroup,
  children,
}: {
  fileGroup: FileGroup;
  children: ReactNode;
}): ReactElement {
  return (
    <section id={fileGroup.location} className="card shelf">
      <div className="row">
        <h2>{fileGroup.label}</h2>
        {fileGroup.starts.map((kind) => (
          <a key={kind} href={newHref(kind)}>
            {addLabel(kind)}
          </a>
        ))}
      </div>
      {fileGroup.files.length > 0 ? children : <p className="quiet">None yet.</p>}
    </section>
  );
}

function StatusLinks({ problems, checklists, changed, byHand }: Props): ReactElement {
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
      <a href={PICTURES_HREF}>Pictures and drawings</a>
    </nav>
  );
}

export function Contents(props: Props): ReactElement {
  const { search, role } = props;
  const isSingle = ({ location }: FileGroup): boolean => isMarkdown(location);
  const files = props.fileGroups.filter(isSingle).flatMap((fileGroup) => fileGroup.files);
  const everyPage = { location: 'whole-site', label: 'The whole site', starts: [], files };
  const fileGroups = [
    everyPage,
    ...props.fileGroups.filter((fileGroup) => !isSingle(fileGroup)),
  ].filter((fileGroup) => !search || fileGroup.files.length > 0);
  return (
    <>
      <Heading
        back={search ? BACK_TO_WEBSITE : undefined}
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
          {props.isBeforeLaunch && <BeforeLaunch />}
          <nav aria-label="Common jobs" className="shortcuts">
            {SHORTCUTS.filter((each) => each !== NOTICE || role === 'office').map(
              ([label, href]) => (
                <a key={href} href={href}>
                  {label}
                </a>
              ),
            )}
          </nav>
          <StatusLinks {...props} />
          <nav aria-label="Kinds of content" className="chips">
            {fileGroups.map(({ location, label }) => (
              <a key={location} href={`#${location}`}>
                {label}
              </a>
            ))}
          </nav>
        </>
      )}
      {fileGroups.length === 0 && <Notice>Nothing has all of those words. Try fewer.</Notice>}
      {fileGroups.map((fileGroup) => (
        <FileGroupCard key={fileGroup.location} fileGroup={fileGroup}>
          <Files {...props} files={fileGroup.files} />
        </FileGroupCard>
      ))}
    </>
  );
}

export function Picker(props: Props & { task: string }): ReactElement {
  if (!Object.hasOwn(TASKS, props.task)) return <Contents {...props} />;
  const { ask, from, field } = TASKS[props.task]!;
  return (
    <>
      <Heading back={BACK_TO_WEBSITE}>{ask}</Heading>
      {props.fileGroups
        .filter(({ location }) => from.includes(location))
        .map((fileGroup) => (
          <FileGroupCard key={fileGroup.location} fileGroup={fileGroup}>
            <Files {...props} files={fileGroup.files} field={field} />
          </FileGroupCard>
        ))}
    </>
  );
}
