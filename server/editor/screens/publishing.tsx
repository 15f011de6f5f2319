/** What the history and the waiting list share, and the page that follows a job. */
import { isMarkdown } from '@/lib/model/content-files';
import { WEBSITE_HREF } from '@/server/office/shell/hrefs';
import { Button, Heading } from '@/server/office/shell/parts';
import { CannotGoOn, notFound, type Visit } from '@/server/office/shell/route';
import type { Editor } from '../editor';
import { isOfficeOnly } from '../model/files';
import { HISTORY_HREF, isOver, jobHref, WAITING_HREF } from '../model/publishing';
import type { ShownFile } from './FileChanges';
import { PublishProgress, stageInWords } from './PublishProgress';
import { editorRoute } from './route';

export const BACK = { href: WEBSITE_HREF, label: 'Website' };
export const OFFICE_ONLY =
  'site.md says where money and forms go, so only someone with the office role can change it.';
const MOST_COMPARED = 20;

export function mayChange({ person }: Visit, paths: string[]): boolean {
  return person.role === 'office' || !paths.some(isOfficeOnly);
}

export function checkMayChange(visit: Visit, paths: string[]): void {
  if (!mayChange(visit, paths))
    throw new CannotGoOn(403, 'This is for the office only', OFFICE_ONLY);
}

/** Reads only as many as a page compares. With `?file=`, that file comes first. */
export async function toShow<File extends { path: string }>(
  { query }: Visit,
  editor: Editor,
  files: File[],
  read: (file: File) => Promise<Omit<ShownFile, 'path' | 'isEditable'>>,
): Promise<ShownFile[]> {
  const [present, alone] = [new Set(editor.folder.list().files), query.get('file')];
  const inOrder = files.toSorted((a, b) => Number(b.path === alone) - Number(a.path === alone));
  const shown: ShownFile[] = [];
  for (const [index, file] of inOrder.entries()) {
    const { path } = file;
    const isEditable = present.has(path) && isMarkdown(path);
    shown.push({ path, isEditable, ...(index < MOST_COMPARED && (await read(file))) });
  }
  return shown;
}

/** This page again, with one file first. */
export function withFileFirst(href: string, { query }: Visit): (path: string) => string {
  return (file) => `${href}?${new URLSearchParams({ ...Object.fromEntries(query), file })}`;
}

/** It reloads itself until the job ends, unless the reader asks it to keep still. */
export const progressRoute = editorRoute(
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
