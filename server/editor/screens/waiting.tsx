/** All that is not live yet: the editors' unpublished changes, and files changed by hand. */
import type { ReactElement, ReactNode } from 'react';
import { Button, Card, Heading, Notice, PostForm, Tag } from '@/server/office/shell/parts';
import { CannotGoOn, page, redirect, type Outcome, type Visit } from '@/server/office/shell/route';
import { ukTimeInShort } from '@/server/support/time';
import type { Change } from '../changes/changes';
import type { Editor } from '../editor';
import { versionOf } from '../files/content-folder';
import type { FileChange } from '../history/history';
import { sealOf } from '../history/restore';
import { editHref } from '../model/hrefs';
import { HISTORY_HREF, isOver, jobHref, WAITING_HREF } from '../model/publishing';
import { leadsOutside } from '../publishing/failure';
import { FileChanges, type ShownFile } from './FileChanges';
import { BACK, checkMayChange, mayChange, toShow, withFileFirst } from './publishing';
import { PublishProgress } from './PublishProgress';
import { editorRoute, type EditorRoute } from './route';

const TITLE = 'Waiting to be published';
const DISCARD = `${WAITING_HREF}/discard` as const;
const DISCARD_BY_HAND = `${WAITING_HREF}/discard-by-hand` as const;
const PUBLISH_BY_HAND = `${WAITING_HREF}/publish` as const;
const BY_HAND_LABELS = { beforeLabel: 'On the website', afterLabel: 'Changed by hand' };
const GONE = 'That is no longer waiting. It has been published or discarded.';

const about = (href: string, path: string): string => `${href}?${new URLSearchParams({ path })}`;
const pathsIn = ({ path, files }: Change): string[] => [path, ...Object.keys(files)];

function sealOfChange({ files, rival }: Change): string {
  return versionOf(Buffer.from(JSON.stringify([files, rival])));
}

function whoAndWhen({ authors, at }: Change): string {
  return [...authors.map(({ name }) => name), ukTimeInShort(at)].join(', ');
}

function filesOfChange(visit: Visit, editor: Editor, change: Change): Promise<ShownFile[]> {
  const { changes } = editor;
  const { rival } = change;
  const edits = Object.entries(change.files).map(([path, edit]) => ({ path, ...edit }));
  if (edits.length === 0 && rival) edits.push({ path: change.path, ...rival });
  return toShow(visit, editor, edits, async ({ base, next }) => ({
    sides: { before: changes.bytes(base), after: changes.bytes(next) },
  }));
}

function filesByHand(visit: Visit, editor: Editor, byHand: FileChange[]): Promise<ShownFile[]> {
  const { folder, history } = editor;
  return toShow(visit, editor, byHand, async ({ path, before }) => ({
    sides: { before: await history.bytes(before), after: folder.read(path) },
  }));
}

function Named({ verb, name }: { verb: string; name: string }): ReactElement {
  return (
    <>
      {verb}
      <span className="visually-hidden"> {name}</span>
    </>
  );
}

export async function changeCard(
  visit: Visit,
  editor: Editor,
  change: Change,
  aloneHref: (path: string) => string,
): Promise<ReactElement> {
  const { path, title, rival } = change;
  const job = editor.publisher.latestFor(path);
  return (
    <Card key={path} title={title}>
      <p className="quiet">
        {whoAndWhen(change)} {rival && <Tag tone="warning">Two versions to choose from</Tag>}
      </p>
      {job && job.stage !== 'live' && (!isOver(job) || job.startedAt >= change.at) && (
        <PublishProgress job={job} />
      )}
      <FileChanges files={await filesOfChange(visit, editor, change)} aloneHref={aloneHref} />
      {mayChange(visit, pathsIn(change)) && (
        <div className="row">
          <Button href={editHref(path)}>
            <Named verb="Open" name={title} />
          </Button>
          <Button href={about(DISCARD, path)}>
            <Named verb="Discard" name={title} />
          </Button>
        </div>
      )}
    </Card>
  );
}

async function list(visit: Visit, editor: Editor): Promise<Outcome> {
  const { publisher, changes, folder } = editor;
  await editor.catchUp().catch(() => {});
  const aloneHref = withFileFirst(WAITING_HREF, visit);
  const cards: ReactElement[] = [];
  for (const change of changes.all())
    cards.push(await changeCard(visit, editor, change, aloneHref));
  const byHand = await editor.changesByHand();
  const files = (await filesByHand(visit, editor, byHand)).map((file) => ({
    ...file,
    actions: mayChange(visit, [file.path]) && (
      <p>
        <Button href={about(DISCARD_BY_HAND, file.path)}>
          <Named verb="Discard" name={file.path} />
        </Button>
      </p>
    ),
  }));
  const { outside } = folder.list();
  const running = publisher.recent().filter((job) => !isOver(job));
  return page(
    TITLE,
    <>
      <Heading
        back={BACK}
        lead="Visitors cannot see these changes yet."
        actions={<Button href={HISTORY_HREF}>History</Button>}
      >
        {TITLE}
      </Heading>
      {outside.length > 0 && <Notice tone="warning">{leadsOutside(outside).cause}</Notice>}
      {running.map((job) => (
        <Notice key={job.id}>
          Being published now: <a href={jobHref(job)}>{job.title}</a>
        </Notice>
      ))}
      {cards.length + files.length === 0 && (
        <Notice tone="good">Nothing is waiting. The website is up to date.</Notice>
      )}
      {cards}
      {files.length > 0 && (
        <section id="by-hand" className="card flow">
          <h2>Changed by hand</h2>
          <p className="quiet">
            Someone changed these files on the server. They go live with whatever is published next,
            or when the website is rebuilt overnight.
          </p>
          <FileChanges {...{ files, aloneHref }} labels={BY_HAND_LABELS} />
          <PostForm action={PUBLISH_BY_HAND}>
            <Button look="main">Publish the changes made by hand</Button>
          </PostForm>
        </section>
      )}
    </>,
  );
}

interface WorkerRequest {
  action: string;
  path: string;
  seal: string;
  lead: string;
  comparison: ReactNode;
}

function question(
  { form }: Visit,
  { action, path, seal, lead, comparison }: WorkerRequest,
): Outcome {
  // Asked again in answer to a post, so what was agreed to is no longer what would be lost.
  const hasMoved = form.has('path');
  return page(
    'Discard these changes?',
    <>
      <Heading back={{ href: WAITING_HREF, label: TITLE }} lead={lead}>
        Discard these changes?
      </Heading>
      {hasMoved && (
        <Notice tone="bad">
          This was changed again while you were looking, so nothing was discarded. Check it again.
        </Notice>
      )}
      <Card title="What will be discarded">{comparison}</Card>
      <PostForm action={action} hidden={{ path, seal }} className="row">
        <Button look="danger">Discard them</Button>
        <Button href={WAITING_HREF}>Keep them</Button>
      </PostForm>
    </>,
    hasMoved ? 409 : 200,
  );
}

function busy(): CannotGoOn {
  const advice = 'Nothing was discarded. Wait for it to finish, then go back and look again.';
  return new CannotGoOn(409, 'The website is being published', advice);
}

/** A GET asks, and a POST that agrees with what is there acts. */
async function discard(visit: Visit, editor: Editor): Promise<Outcome> {
  const { form, query } = visit;
  const path = form.get('path') ?? query.get('path') ?? '';
  const change = editor.changes.get(path);
  if (!change) return redirect(WAITING_HREF, GONE);
  checkMayChange(visit, pathsIn(change));
  const seal = sealOfChange(change);
  if (form.get('seal') === seal) {
    const job = editor.publisher.latestFor(path);
    if (job && !isOver(job)) throw busy();
    editor.changes.discard(path);
    return redirect(WAITING_HREF, `The changes to ${change.title} are discarded.`);
  }
  const files = await filesOfChange(visit, editor, change);
  const comparison = <FileChanges files={files} aloneHref={withFileFirst(DISCARD, visit)} />;
  const lead = `${change.title} (${whoAndWhen(change)}) will stay as it is on the website. This cannot be undone.`;
  return question(visit, { action: DISCARD, path, seal, lead, comparison });
}

async function discardByHand(visit: Visit, editor: Editor): Promise<Outcome> {
  const { form, query, person } = visit;
  const path = form.get('path') ?? query.get('path') ?? '';
  const changed = (await editor.changesByHand()).filter((file) => file.path === path);
  if (changed.length === 0) return redirect(WAITING_HREF, GONE);
  checkMayChange(visit, [path]);
  const seal = sealOf(changed);
  if (form.get('seal') === seal) {
    if (editor.publisher.isBusy) throw busy();
    if (await editor.discardByHand(changed[0]!, person)) {
      return redirect(WAITING_HREF, `${path} is back as it is on the website.`);
    }
  }
  const files = await filesByHand(visit, editor, changed);
  const comparison = <FileChanges files={files} labels={BY_HAND_LABELS} aloneHref={String} />;
  const lead = 'The file will go back to how it is on the website. The history keeps both.';
  return question(visit, { action: DISCARD_BY_HAND, path, seal, lead, comparison });
}

export const waitingRoutes: EditorRoute[] = [
  editorRoute('GET', WAITING_HREF, list),
  ...(['GET', 'POST'] as const).flatMap((method) => [
    editorRoute(method, DISCARD, discard),
    editorRoute(method, DISCARD_BY_HAND, discardByHand),
  ]),
  editorRoute('POST', PUBLISH_BY_HAND, ({ person }, { publisher }) =>
    redirect(jobHref(publisher.publish([], person))),
  ),
];
