/** Follows one press of Publish, with no script. */
import { classHref, COPY_AGAIN_HREF, LAUNCH_HREF } from '@/server/office/shell/hrefs';
import { Button, Heading } from '@/server/office/shell/parts';
import {
  isSettingUp,
  notFound,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import type { Editor } from '../editor';
import { BACK_TO_WEBSITE } from '../model/hrefs';
import { HISTORY_HREF, isOver, jobHref, WAITING_HREF } from '../model/publishing';
import { PublishProgress, stageInWords } from '../components/PublishProgress';
import { fileOfClass } from './shared/people-affected';
import { editorRoute, type EditorRoute } from './shared/route';

/** The page reloads itself until the job ends, unless the reader asks it to keep still. */
function show(request: OfficeRequest, { publisher }: Editor): OfficeResponse {
  const { params, query, store } = request;
  const job = publisher.job(params.id!);
  if (!job) throw notFound('That was a while ago. The website’s history says what was published.');
  const wasSettingUp =
    isSettingUp(request) || (store.facts.get('launched-at') ?? 0) > job.startedAt;
  const item = store.catalogue.classes().find((each) => job.paths.join() === fileOfClass(each));
  const isStill = query.has('still');
  const content = (
    <div className="readable flow">
      <Heading back={BACK_TO_WEBSITE}>{job.title}</Heading>
      <PublishProgress job={job} href="/" isOwnPage />
      {isOver(job) ? (
        <div className="row">
          {item && request.person.role === 'office' && (
            <Button look="main" href={classHref(item.name)}>
              Back to the class
            </Button>
          )}
          {wasSettingUp && (
            <Button look={item ? 'quiet' : 'main'} href={LAUNCH_HREF}>
              Back to the launch steps
            </Button>
          )}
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
}

/** A colleague or the nightly build may have got there first. */
function copyAgain({ person }: OfficeRequest, { publisher }: Editor): OfficeResponse {
  if (publisher.isCopied) return redirect(WAITING_HREF, 'The pages have already been copied.');
  return redirect(jobHref(publisher.copyAgain(person)));
}

export const followPublishingRoutes: EditorRoute[] = [
  editorRoute('GET', '/office/website/publishing/:id', show),
  editorRoute('POST', COPY_AGAIN_HREF, copyAgain),
];
