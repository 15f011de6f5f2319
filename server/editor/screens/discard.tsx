/** Throws away an unpublished change, or a change by hand, once the person has seen what will go. */
import type { ReactNode } from 'react';
import { nameFromPath } from '@/lib/model/content-files';
import { Button, Card, Heading, Notice, PostForm } from '@/server/office/shell/parts';
import {
  OfficeError,
  page,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { checksumOf } from '@/server/support/checksum';
import { pathsOf, SET_ASIDE_DAYS } from '../changes/changes';
import { OpenFile } from '../changes/open-file';
import type { Editor } from '../editor';
import { DISCARD_BY_HAND_HREF, DISCARD_HREF } from '../model/hrefs';
import { isOver, WAITING_HREF } from '../model/publishing';
import { FileChanges } from './FileChanges';
import { BY_HAND_LABELS, filesByHand, filesOfChange, withFileFirst } from './shared/compared-files';
import { checkMayChange } from './shared/permissions';
import { editorRoute, type EditorRoute } from './shared/route';
import { authorsAndTime } from './WaitingChanges';

const GONE = 'That is no longer waiting. It has been published or discarded.';

interface Confirmation {
  action: string;
  path: string;
  checksum: string;
  lead: string;
  comparison: ReactNode;
}

function confirmationPage(
  { form }: OfficeRequest,
  { action, path, checksum, lead, comparison }: Confirmation,
): OfficeResponse {
  // A POST reaches this page only if the change has moved on since the person agreed.
  const hasMoved = form.has('path');
  return page(
    'Discard these changes?',
    <>
      <Heading back={{ href: WAITING_HREF, label: 'Waiting to be published' }} lead={lead}>
        Discard these changes?
      </Heading>
      {hasMoved && (
        <Notice tone="bad">
          This was changed again while you were looking, so nothing was discarded. Check it again.
        </Notice>
      )}
      <Card title="What will be discarded">{comparison}</Card>
      <PostForm action={action} hidden={{ path, seal: checksum }} className="row">
        <Button look="danger">Discard them</Button>
        <Button href={WAITING_HREF}>Keep them</Button>
      </PostForm>
    </>,
    hasMoved ? 409 : 200,
  );
}

function busy(): OfficeError {
  const advice = 'Nothing was discarded. Wait for it to finish, then go back and look again.';
  return new OfficeError(409, 'The website is being published', advice);
}

/** A GET asks, and a POST that agrees with what is there acts. */
async function discard(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const { form, query } = request;
  const path = form.get('path') ?? query.get('path') ?? '';
  const change = editor.changes.get(path);
  if (!change) return redirect(WAITING_HREF, GONE);
  checkMayChange(request, pathsOf(change));
  const checksum = checksumOf([change.files, change.rival]);
  if (form.get('seal') === checksum) {
    const job = editor.publisher.latestFor(path);
    if (job && !isOver(job)) throw busy();
    new OpenFile(editor, path, request.person).discard();
    return redirect(WAITING_HREF, `The changes to ${change.title} are discarded.`);
  }
  const files = await filesOfChange(request, editor, change);
  const comparison = <FileChanges files={files} aloneHref={withFileFirst(DISCARD_HREF, request)} />;
  const lead = `${change.title} (${authorsAndTime(change)}) will stay as it is on the website. The changes are set aside, and can be brought back for ${SET_ASIDE_DAYS} days.`;
  return confirmationPage(request, { action: DISCARD_HREF, path, checksum, lead, comparison });
}

async function discardByHand(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const { form, query, person } = request;
  const path = form.get('path') ?? query.get('path') ?? '';
  const changed = (await editor.changesByHand()).filter((file) => file.path === path);
  if (changed.length === 0) return redirect(WAITING_HREF, GONE);
  checkMayChange(request, [path]);
  const checksum = checksumOf(changed);
  if (form.get('seal') === checksum) {
    if (editor.publisher.isBusy) throw busy();
    if (await editor.discardByHand(changed[0]!, person)) {
      return redirect(WAITING_HREF, `${nameFromPath(path)} is back as it is on the website.`);
    }
  }
  const files = await filesByHand(request, editor, changed);
  const comparison = <FileChanges files={files} labels={BY_HAND_LABELS} aloneHref={String} />;
  const lead = 'It will go back to how it is on the website. The history keeps both.';
  return confirmationPage(request, {
    action: DISCARD_BY_HAND_HREF,
    path,
    checksum,
    lead,
    comparison,
  });
}

export const discardRoutes: EditorRoute[] = [
  editorRoute('GET', DISCARD_HREF, discard),
  editorRoute('POST', DISCARD_HREF, discard),
  editorRoute('GET', DISCARD_BY_HAND_HREF, discardByHand),
  editorRoute('POST', DISCARD_BY_HAND_HREF, discardByHand),
];
