/** What the history and the waiting list share, and the page that follows a job. */
import type { ShownFile } from '@/components/office/website/FileChanges';
import { Button, Heading } from '@/components/office/parts';
import { PublishProgress, stageInWords } from '@/components/office/website/PublishProgress';
import { isOfficeOnly, WEBSITE_HREF } from '@/lib/model/editing';
import { HISTORY_HREF, isOver, jobHref, WAITING_HREF } from '@/lib/model/publishing';
import { EditorsMistake } from '@/server/editor/checker';
import { OutsideContent } from '@/server/editor/content-folder';
import { failureOf } from '@/server/editor/publishing/order';
import type { Website } from '@/server/editor/website';
import { CommandError } from '@/server/support/reporting';
import {
  CannotGoOn,
  notFound,
  page,
  type OfficeRoute,
  type Outcome,
  type Visit,
} from '../frame/route';

export const BACK = { href: WEBSITE_HREF, label: 'Website' };
export const OFFICE_ONLY =
  'site.md says where money and forms go, so only someone with the office role can change it.';
const MOST_COMPARED = 20;

type Handler = (visit: Visit, website: Website) => Outcome | Promise<Outcome>;

export function websiteRoute(
  method: OfficeRoute['method'],
  path: OfficeRoute['path'],
  handler: Handler,
): OfficeRoute {
  async function handle(visit: Visit): Promise<Outcome> {
    if (!visit.website) {
      const lead =
        'This is a packed release, which cannot build the website. Editing needs a clone of the ' +
        'project. Whoever looks after the website will find the steps in docs/deploying.md.';
      const heading = 'The website cannot be edited here';
      return page(heading, <Heading lead={lead}>{heading}</Heading>);
    }
    try {
      return await handler(visit, visit.website);
    } catch (error) {
      if (error instanceof EditorsMistake)
        throw new CannotGoOn(422, 'That cannot be done', error.message);
      const isKnown = error instanceof CommandError || error instanceof OutsideContent;
      if (!isKnown && !(error as NodeJS.ErrnoException).syscall) throw error;
      const { cause, detail } = failureOf(
        error,
        'The website’s files could not be read or changed.',
      );
      visit.log(`The website’s files: ${detail ?? cause}`);
      throw new CannotGoOn(503, 'That did not work', cause);
    }
  }
  return { method, path, who: 'staff', handle };
}

export function mayChange({ person }: Visit, paths: string[]): boolean {
  return person.role === 'office' || !paths.some(isOfficeOnly);
}

export function checkMayChange(visit: Visit, paths: string[]): void {
  if (!mayChange(visit, paths))
    throw new CannotGoOn(403, 'This is for the office only', OFFICE_ONLY);
}

/** Reads only as many as a page compares. With `?file=`, that file comes first. */
export async function toShow<File extends { path: string }>(
  { query, website }: Visit,
  files: File[],
  read: (file: File) => Promise<Omit<ShownFile, 'path' | 'isEditable'>>,
): Promise<ShownFile[]> {
  const [present, alone] = [new Set(website!.folder.list().files), query.get('file')];
  const inOrder = files.toSorted((a, b) => Number(b.path === alone) - Number(a.path === alone));
  const shown: ShownFile[] = [];
  for (const [index, file] of inOrder.entries()) {
    const { path } = file;
    const isEditable = present.has(path) && /\.md$/i.test(path);
    shown.push({ path, isEditable, ...(index < MOST_COMPARED && (await read(file))) });
  }
  return shown;
}

/** This page again, with one file first. */
export function withFileFirst(href: string, { query }: Visit): (path: string) => string {
  return (file) => `${href}?${new URLSearchParams({ ...Object.fromEntries(query), file })}`;
}

/** It reloads itself until the job ends, unless the reader asks it to keep still. */
export const progressRoute = websiteRoute(
  'GET',
  '/office/website/publishing/:id',
  ({ params, query }, { publisher }) => {
    const job = publisher.job(params.id!);
    if (!job)
      throw notFound('That was a while ago. The website’s history says what was published.');
    const isStill = query.has('still');
    const content = (
      <div className="readable flow">
        <Heading back={BACK}>{job.title}</Heading>
        <PublishProgress job={job} href="/" />
        {isOver(job) ? (
          <div className="row">
            <Button href={HISTORY_HREF}>History</Button>
            <Button href={WAITING_HREF}>Waiting to be published</Button>
          </div>
        ) : (
          <p>
            {isStill ? 'This page is not updating itself. ' : 'This page updates itself. '}
            <a href={`${jobHref(job)}?still`}>{isStill ? 'Check again' : 'Stop it updating'}</a>
          </p>
        )}
      </div>
    );
    const refreshAfter = isOver(job) || isStill ? undefined : 3;
    return { kind: 'page', status: 200, title: stageInWords(job), content, refreshAfter };
  },
);
