/** Gives a file a new title, then offers to update the places that use the old one. */
import { Button, Card, Choices } from '@/server/office/shell/parts';
import { redirect } from '@/server/office/shell/route';
import { plural } from '@/server/support/reporting';
import { editHref, markHref } from '../model/hrefs';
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
    await file.save(fieldValues);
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

const mentions: FileHandler = async (request, { worker }, file) => {
  const { change, pending, path } = file;
  const all = (await worker.ask('check', pending)).mentions.filter((mark) =>
    mayChange(request, [mark.path]),
  );
  if (request.form.has('_sent')) {
    const chosen = request.form
      .getAll('mention')
      .filter((href) => all.some((mark) => markHref(mark) === href));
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
  const options = all.map((mark) => ({
    value: markHref(mark),
    label: mark.field ? `${mark.title}: ${mark.field[1]}` : mark.title,
    hint: mark.message,
  }));
  return formPage(
    {
      heading: 'Update the other mentions?',
      lead: 'These still use the old title. Their links will work either way.',
      back: backTo(file, { title: change?.title ?? 'Back' }),
      action: editHref(path, 'mentions'),
    },
    <>
      <Card>
        <Choices
          type="checkbox"
          name="mention"
          legend="Change these to the new title"
          options={options}
          chosen={options.map(({ value }) => value)}
        />
      </Card>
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
