/** All that is not live yet: the editors' unpublished changes, and files changed by hand. */
import type { ReactElement } from 'react';
import { Button, Card, Heading, Notice, PostForm, Tag } from '@/server/office/shell/parts';
import {
  page,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { pathsOf, type Change } from '../changes/changes';
import { overlayOf, type OpenFile } from '../changes/open-file';
import { MoneyNotice } from '../components/MoneyNotice';
import type { Editor } from '../editor';
import type { LeftBehind } from '../model/checks';
import { DISCARD_BY_HAND_HREF, DISCARD_HREF, editHref, PUBLISH_CHANGES_HREF } from '../model/hrefs';
import { HISTORY_HREF, isOver, jobHref, WAITING_HREF } from '../model/publishing';
import { FileChanges } from './FileChanges';
import { PublishProgress, WhyLeftBehind } from '../components/PublishProgress';
import { SetAsideList } from './set-aside';
import { BY_HAND_LABELS, filesByHand, filesOfChange, withFileFirst } from './shared/compared-files';
import { fileRoute } from './shared/file-route';
import { mayChange } from './shared/permissions';
import { publishChanges } from './shared/publish-changes';
import { backFrom, editorRoute, type EditorRoute } from './shared/route';
import { aboutPath, authorsAndTime, Named, WaitingChanges, waitingRows } from './WaitingChanges';

const TITLE = 'Waiting to be published';
const PUBLISH_BY_HAND = `${WAITING_HREF}/publish` as const;

async function changeCard(
  request: OfficeRequest,
  editor: Editor,
  change: Change,
  aloneHref: (path: string) => string,
): Promise<ReactElement> {
  const { path, title, rival } = change;
  const job = editor.publisher.latestFor(path);
  const money = await editor.moneyChanges(overlayOf(editor.changes, [change]));
  return (
    <Card key={path} title={title}>
      <p className="quiet">
        {authorsAndTime(change)} {rival && <Tag tone="warning">Two versions to choose from</Tag>}
      </p>
      {job && job.stage !== 'live' && (!isOver(job) || job.startedAt >= change.at) && (
        <PublishProgress job={job} />
      )}
      <MoneyNotice money={money} role={request.person.role} />
      <FileChanges
        showsAffected
        files={await filesOfChange(request, editor, change)}
        aloneHref={aloneHref}
      />
      {mayChange(request, pathsOf(change)) && (
        <div className="row">
          <Button href={editHref(path)}>
            <Named verb="Open" name={title} />
          </Button>
          <Button href={aboutPath(DISCARD_HREF, path)}>
            <Named verb="Discard" name={title} />
          </Button>
        </div>
      )}
    </Card>
  );
}

function StaysBehind(file: LeftBehind): ReactElement {
  return (
    <Notice tone="warning">
      <p>
        <strong>This stays behind until it is put right.</strong>
      </p>
      <WhyLeftBehind {...file} />
    </Notice>
  );
}

async function byHandCard(
  request: OfficeRequest,
  editor: Editor,
  aloneHref: (path: string) => string,
): Promise<ReactElement | undefined> {
  const waiting = await editor.waitingByHand();
  if (waiting.length === 0) return undefined;
  // This page is the way out when the check itself fails, so it does without the mistakes then.
  const leftBehind = await editor.worker.ask('leftBehind').catch(() => []);
  const changed = await editor.changesByHand();
  const unusable = leftBehind.filter(({ path }) => !changed.some((file) => file.path === path));
  const files = (await filesByHand(request, editor, changed)).map((file) => {
    const behind = leftBehind.find(({ path }) => path === file.path);
    return {
      ...file,
      note: behind && <StaysBehind {...behind} />,
      actions: mayChange(request, [file.path]) && (
        <p>
          <Button href={aboutPath(DISCARD_BY_HAND_HREF, file.path)}>
            <Named verb="Discard" name={`the change by hand to ${file.title}`} />
          </Button>
        </p>
      ),
    };
  });
  return (
    <section id="by-hand" className="card flow">
      <h2>Changed by hand</h2>
      <p className="quiet">
        Someone changed these on the server. Those with no mistake go live with whatever is
        published next, or when the website is rebuilt overnight.
      </p>
      {unusable.map((file) => (
        <StaysBehind key={file.path} {...file} />
      ))}
      <FileChanges showsAffected files={files} aloneHref={aloneHref} labels={BY_HAND_LABELS} />
      <PostForm action={PUBLISH_BY_HAND}>
        <Button>Publish the changes made by hand</Button>
      </PostForm>
    </section>
  );
}

/** An alarm, just above this, says what is wrong and offers Try again. */
function nothingWaiting({ alarms }: OfficeRequest, { publisher }: Editor): ReactElement {
  const isStale = alarms.some(({ name }) => name === 'build-failed' || name === 'site-broken');
  return publisher.isCopied && !publisher.isBusy && !isStale ? (
    <Notice tone="good">Nothing is waiting. The website is up to date.</Notice>
  ) : (
    <Notice>Nothing is waiting here, but visitors may not have the latest pages yet.</Notice>
  );
}

const STOPPED: Record<string, string> = {
  held: 'Nothing was published. The reasons are below.',
  changed:
    'Nothing was published, because something was changed again after you looked. Check it, and press Publish again.',
  more: 'Your changes are kept, and are not published yet. Some of those pages have other changes too. Check them, and press Publish.',
  none: 'Nothing was published. Tick the changes that you want first.',
};

async function list(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const { publisher } = editor;
  await editor.catchUp().catch(() => {});
  const changes = editor.changes.all();
  const byHand = await byHandCard(request, editor, withFileFirst(WAITING_HREF, request));
  const running = publisher.recent().filter((job) => !isOver(job));
  const stopped = new Map(Object.entries(STOPPED)).get(request.query.get('stopped') ?? '');
  return page(
    TITLE,
    <div className="readable flow">
      <Heading back={backFrom(request)} lead="Visitors cannot see these changes yet.">
        {TITLE}
      </Heading>
      {stopped && changes.length > 0 && <Notice tone="bad">{stopped}</Notice>}
      {running.map((job) => (
        <Notice key={job.id}>
          Being published now: <a href={jobHref(job)}>{job.title}</a>
        </Notice>
      ))}
      {changes.length === 0 && !byHand && nothingWaiting(request, editor)}
      {changes.length > 0 && (
        <WaitingChanges
          rows={await waitingRows(request, editor, changes)}
          role={request.person.role}
        />
      )}
      {byHand}
      <SetAsideList editor={editor} />
      <p>
        <a href={HISTORY_HREF}>History</a>
      </p>
    </div>,
  );
}

function publishTicked(
  request: OfficeRequest,
  editor: Editor,
): OfficeResponse | Promise<OfficeResponse> {
  const { form } = request;
  const seals = form.getAll(form.get('_do') === 'ticked' ? 'ticked' : 'shown');
  if (seals.length === 0) return redirect(`${WAITING_HREF}?stopped=none`);
  return publishChanges(request, editor, seals);
}

async function changesTo(
  request: OfficeRequest,
  editor: Editor,
  { change, path }: OpenFile,
): Promise<OfficeResponse> {
  if (!change) return redirect(editHref(path), 'This has no unpublished changes.');
  return page(
    'Unpublished changes',
    <>
      <Heading
        back={{ href: editHref(path), label: change.title }}
        lead="Visitors cannot see these yet."
      >
        Unpublished changes
      </Heading>
      {await changeCard(request, editor, change, withFileFirst(editHref(path, 'changes'), request))}
    </>,
  );
}

export const waitingRoutes: EditorRoute[] = [
  editorRoute('GET', WAITING_HREF, list),
  editorRoute('POST', PUBLISH_CHANGES_HREF, publishTicked),
  fileRoute('GET', 'changes', changesTo),
  editorRoute('POST', PUBLISH_BY_HAND, ({ person }, { publisher }) =>
    redirect(jobHref(publisher.publish([], person))),
  ),
];
