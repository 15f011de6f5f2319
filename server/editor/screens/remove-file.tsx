/** Takes a file off the website, by hiding it or by deleting it. */
import type { ReactNode } from 'react';
import { locationOf } from '@/lib/model/locations';
import { Button, Card, Notice } from '@/server/office/shell/parts';
import { redirect } from '@/server/office/shell/route';
import { SET_ASIDE_DAYS } from '../changes/changes';
import { save } from '../changes/save';
import type { Mark } from '../model/checks';
import { BACK_TO_WEBSITE, editHref } from '../model/hrefs';
import { jobHref } from '../model/publishing';
import { Elsewhere, MarkList } from '../components/CheckSummary';
import { showAndSubmit, type FileHandler } from './shared/file-route';
import { backTo, formFor, formPage } from './shared/form-page';
import { PeopleAffected } from './shared/people-affected';
import { publishFile } from './shared/publish-file';
import type { EditorRoute } from './shared/route';

function LinksCard({ links, effect }: { links: Mark[]; effect: string }): ReactNode {
  if (links.length === 0) return <Notice tone="good">No other page’s text links to it.</Notice>;
  return (
    <Card title="What links to it">
      <p>{effect}</p>
      <MarkList marks={links} />
    </Card>
  );
}

function afterDeleting(path: string): string {
  return locationOf(path) === 'stories'
    ? 'It leaves the website. The History keeps its words, but never puts a story back.'
    : 'It leaves the website. You can restore it from the History.';
}

const hide: FileHandler = async (request, editor, file) => {
  const form = await formFor('hide', editor, file);
  if (request.form.has('_sent')) {
    await save(file, { draft: ['yes'] });
    return publishFile(request, editor, file, 'Hide');
  }
  const { links } = await editor.worker.ask('deletion', file.pending);
  return formPage(
    {
      heading: `Hide ${form.title}?`,
      lead: 'It leaves the website and is kept here as a draft, so you can bring it back.',
      back: backTo(file, form),
      action: editHref(file.path, 'hide'),
    },
    <>
      <LinksCard
        links={links}
        effect="While it is hidden, these links become plain words or are left out."
      />
      <PeopleAffected request={request} path={file.path} />
      {form.deletingWarning && <Notice tone="warning">{form.deletingWarning}</Notice>}
      <Button look="main">Hide it and publish</Button>
    </>,
  );
};

const remove: FileHandler = async (request, editor, file) => {
  const { path, edit, change, pending } = file;
  const { worker, changes, publisher } = editor;
  if (file.conflict) return redirect(editHref(path));
  if (file.isBeingPublished) return redirect(jobHref(publisher.latestFor(path)!));
  // A deletion that failed to publish is still waiting, and is offered again.
  const isWaiting = change && edit.base && !edit.next;
  if (isWaiting && request.form.has('_keep')) changes.discard(path);
  if (request.form.has('_keep')) return redirect(editHref(path));

  const form = isWaiting ? undefined : await formFor('delete', editor, file);
  const title = form?.title ?? change!.title;
  const { links, problems } = await worker.ask('deletion', pending);
  const isHeld = Boolean(edit.base) && problems.length > 0;
  if (!isHeld && request.form.get('_version') === String(edit.next)) {
    file.discard();
    if (!edit.base)
      return redirect(BACK_TO_WEBSITE.href, `${title} is deleted. It was never published.`);
    file.set({ [path]: undefined }, { title });
    return publishFile(request, editor, file);
  }
  const { colleagues } = file;
  return formPage(
    {
      heading: `Delete ${title}?`,
      lead: edit.base
        ? afterDeleting(path)
        : `It was never published. It is set aside, and can be brought back for ${SET_ASIDE_DAYS} days.`,
      back: form ? backTo(file, form) : BACK_TO_WEBSITE,
      action: editHref(path, 'delete'),
    },
    <>
      <LinksCard
        links={links}
        effect="It cannot be deleted until these are changed and published. Hiding it needs no other change."
      />
      {isHeld && links.length === 0 && (
        <Card title="It cannot be deleted yet">
          <Elsewhere />
          <MarkList marks={problems} />
        </Card>
      )}
      {!isWaiting && colleagues.length > 0 && (
        <Notice tone="warning">
          This has unpublished changes by {colleagues.join(' and ')}. They will be set aside.
        </Notice>
      )}
      <PeopleAffected request={request} path={path} />
      {form?.deletingWarning && <Notice tone="warning">{form.deletingWarning}</Notice>}
      <div className="row">
        {!isHeld && (
          <Button look="danger" name="_version" value={String(edit.next)}>
            {edit.base ? 'Delete it and publish' : 'Delete it'}
          </Button>
        )}
        {edit.base && form?.can.hide && (
          <Button href={editHref(path, 'hide')}>Hide it instead</Button>
        )}
        <Button name="_keep">Keep it</Button>
      </div>
    </>,
  );
};

export const removeFileRoutes: EditorRoute[] = [
  ...showAndSubmit('hide', hide),
  ...showAndSubmit('delete', remove),
];
