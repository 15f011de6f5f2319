/** Gives a file a new title, then offers to update the places that use the old one. */
import type { ReactNode } from 'react';
import { Button, Card, Choices } from '@/server/office/shell/parts';
import { redirect } from '@/server/office/shell/route';
import { plural } from '@/server/support/reporting';
import { save } from '../changes/save';
import { editHref } from '../model/hrefs';
import type { MentionUpdate } from '../worker/requests';
import { MarkList } from '../components/CheckSummary';
import { PostedFields } from './PostedFields';
import { bytesOf, showAndSubmit, type FileHandler } from './shared/file-route';
import { backTo, formFor, formPage } from './shared/form-page';
import { mayChange } from './shared/permissions';
import type { EditorRoute } from './shared/route';

const rename: FileHandler = async (request, editor, file) => {
  const form = await formFor('rename', editor, file);
  const fieldValues = { title: request.form.getAll('title') };
  const problems =
    request.form.has('_sent') &&
    (await editor.worker.ask('fieldProblems', file.pending, await bytesOf(file), fieldValues));
  if (problems && problems.length === 0) {
    await save(file, fieldValues);
    return redirect(editHref(file.path, 'mentions'));
  }
  return formPage(
    {
      heading: `Rename ${form.title}`,
      lead: 'Its old address will still work, and lead to the new one.',
      back: backTo(file, form),
      action: editHref(file.path, 'rename'),
      hasProblems: Boolean(problems),
    },
    <>
      <PostedFields
        fields={form.fields.filter(({ name }) => name === 'title')}
        posted={request.form}
        problems={problems || []}
      />
      <Button look="main">Continue</Button>
    </>,
  );
};

function MentionChoices({
  legend,
  updates,
}: {
  legend: string;
  updates: MentionUpdate[];
}): ReactNode {
  if (updates.length === 0) return null;
  const options = updates.map(({ id, place, wouldSay }) => ({
    value: id,
    label: place.field ? `${place.title}: ${place.field[1]}` : place.title,
    hint: `Would say “${wouldSay}”`,
  }));
  const chosen = updates.filter(({ isReference }) => isReference).map(({ id }) => id);
  return (
    <Card>
      <Choices type="checkbox" name="mention" legend={legend} options={options} chosen={chosen} />
    </Card>
  );
}

const mentions: FileHandler = async (request, { worker }, file) => {
  const { change, pending, path } = file;
  const all = (await worker.ask('mentionsToUpdate', pending)).filter(({ place }) =>
    mayChange(request, [place.path]),
  );
  const offered = all.filter(({ wouldSay }) => wouldSay);
  if (request.form.has('_sent')) {
    const ticked = request.form.getAll('mention');
    const chosen = offered.map(({ id }) => id).filter((id) => ticked.includes(id));
    if (chosen.length === 0) return redirect(editHref(path), 'No more mentions were changed.');
    const { title } = await worker.ask('edit', path, await bytesOf(file), {});
    file.set(await worker.ask('updateMentions', pending, chosen), { title });
    return redirect(
      editHref(path),
      `${plural(chosen.length, 'mention')} will be updated. Press Publish when you are ready.`,
    );
  }
  if (all.length === 0)
    return redirect(
      editHref(path),
      change && 'Nothing else uses the old title. Press Publish when you are ready.',
    );
  const byHand = all.filter(({ wouldSay }) => !wouldSay).map(({ place }) => place);
  return formPage(
    {
      heading: 'Update the other mentions?',
      lead: 'These still use the old title. Their links will work either way.',
      back: backTo(file, { title: change?.title ?? 'Back' }),
      action: editHref(path, 'mentions'),
    },
    <>
      <MentionChoices
        legend="Links and course fields, which mean this page"
        updates={offered.filter(({ isReference }) => isReference)}
      />
      <MentionChoices
        legend="Other words, which may mean something else. Read each before you tick it"
        updates={offered.filter(({ isReference }) => !isReference)}
      />
      {byHand.length > 0 && (
        <Card title="Change these yourself, once this is published">
          <MarkList marks={byHand} />
        </Card>
      )}
      <div className="row">
        <Button look="main">Update the ticked ones</Button>
        <Button href={editHref(path)}>Leave them</Button>
      </div>
    </>,
  );
};

export const renameFileRoutes: EditorRoute[] = [
  ...showAndSubmit('rename', rename),
  ...showAndSubmit('mentions', mentions),
];
