/** Add, copy, rename, hide and delete. Each makes a change, like typing does. */
import type { ReactNode } from 'react';
import { newHref } from '@/server/office/shell/hrefs';
import { Button, Card, Choices, Heading, Notice, PostForm } from '@/server/office/shell/parts';
import { CannotGoOn, page, redirect, type Outcome, type Visit } from '@/server/office/shell/route';
import { plural } from '@/server/support/reporting';
import { OpenFile, overlayOf } from '../changes/open-file';
import type { Editor } from '../editor';
import type { Mark } from '../model/checks';
import type { FileForm, FormField } from '../model/file-form';
import { editHref, markHref, type FileAction } from '../model/hrefs';
import { jobHref } from '../model/publishing';
import type { Source } from '../worker/requests';
import { Elsewhere, MarkList } from './CheckSummary';
import { addLabel } from './ContentLists';
import { FieldControl } from './FieldControl';
import { answersIn, publish } from './file';
import { bytesOf, fileRoute, type FileHandler } from './file-route';
import { BACK, mayChange } from './publishing';
import { editorRoute, type EditorRoute } from './route';

interface Step {
  heading: string;
  lead?: string;
  back: { href: string; label: string };
  action: string;
  isRefused?: boolean;
}

function step({ heading, lead, back, action, isRefused }: Step, children: ReactNode): Outcome {
  const content = (
    <div className="readable flow">
      <Heading {...{ back, lead }}>{heading}</Heading>
      <PostForm action={action} hidden={{ _sent: 'yes' }}>
        {children}
      </PostForm>
    </div>
  );
  return page(heading, content, isRefused ? 422 : 200);
}

function backTo({ path }: OpenFile, { title }: Pick<FileForm, 'title'>): Step['back'] {
  return { href: editHref(path), label: title };
}

function asked(
  fields: FormField[],
  { form }: Visit,
  marks: Pick<Mark, 'field' | 'message'>[],
): ReactNode {
  return fields.map((field) => (
    <FieldControl
      key={field.name}
      field={
        form.has('_sent') ? { ...field, values: form.getAll(field.name).filter(Boolean) } : field
      }
      marks={marks
        .filter((mark) => mark.field?.[0] === field.name)
        .map(({ message }) => ({ message, stops: true }))}
    />
  ));
}

async function formFor(
  action: keyof FileForm['can'],
  { worker }: Editor,
  file: OpenFile,
): Promise<FileForm> {
  const form = await worker.ask('form', file.work, await bytesOf(file), false);
  if (form.can[action]) return form;
  throw new CannotGoOn(
    409,
    `You cannot ${action} ${form.title}`,
    'The website needs it as it is, or that has been done already.',
  );
}

async function add(
  visit: Visit,
  editor: Editor,
  source: Source,
  wording: (kind: string) => Step,
): Promise<Outcome> {
  const { worker, changes } = editor;
  const overlay = overlayOf(editor, changes.all());
  const { kind, fields } = await worker.ask('firstFields', overlay, source);
  const made = visit.form.has('_sent')
    ? await worker.ask('create', overlay, source, answersIn(visit.form))
    : undefined;
  if (!made || 'refused' in made) {
    return step(
      { ...wording(kind), isRefused: Boolean(made) },
      <>
        {asked(fields, visit, made?.refused ?? [])}
        <Button look="main">Continue</Button>
      </>,
    );
  }
  // A second press of the button finds the file that the first one made.
  if (!changes.get(made.path)) {
    new OpenFile(editor, made.path, visit.person).set(
      { [made.path]: made.bytes },
      { title: made.title },
    );
  }
  return redirect(editHref(made.path));
}

function addNew(visit: Visit, editor: Editor): Promise<Outcome> {
  const kind = visit.params.kind!;
  return add(visit, editor, { kind }, () => ({
    heading: addLabel(kind),
    lead: 'You fill in the rest next. Visitors see nothing until you press Publish.',
    back: BACK,
    action: newHref(kind),
  }));
}

const copy: FileHandler = async (visit, editor, file) => {
  const form = await formFor('copy', editor, file);
  return add(visit, editor, { copy: file.path, bytes: await bytesOf(file) }, (kind) => ({
    heading: `Copy ${form.title}`,
    lead: `This starts a new ${kind === 'news' ? 'piece of news' : kind} with the same words, for you to change.`,
    back: backTo(file, form),
    action: editHref(file.path, 'copy'),
  }));
};

const rename: FileHandler = async (visit, editor, file) => {
  const form = await formFor('rename', editor, file);
  const answers = { title: visit.form.getAll('title') };
  const refused =
    visit.form.has('_sent') &&
    (await editor.worker.ask('refusals', file.work, await bytesOf(file), answers));
  if (refused && refused.length === 0) {
    await file.save(answers);
    return redirect(editHref(file.path, 'mentions'));
  }
  return step(
    {
      heading: `Rename ${form.title}`,
      lead: 'Its old address will still work, and lead to the new one.',
      back: backTo(file, form),
      action: editHref(file.path, 'rename'),
      isRefused: Boolean(refused),
    },
    <>
      {asked(
        form.fields.filter(({ name }) => name === 'title'),
        visit,
        refused || [],
      )}
      <Button look="main">Continue</Button>
    </>,
  );
};

const mentions: FileHandler = async (visit, { worker }, file) => {
  const { change, work, path } = file;
  const all = (await worker.ask('check', work)).mentions.filter((mark) =>
    mayChange(visit, [mark.path]),
  );
  if (visit.form.has('_sent')) {
    const chosen = visit.form
      .getAll('mention')
      .filter((href) => all.some((mark) => markHref(mark) === href));
    const { title } = await worker.ask('edit', path, await bytesOf(file), {});
    file.set(await worker.ask('updateMentions', work, chosen), { title });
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
  return step(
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

function linksCard(links: Mark[], effect: string): ReactNode {
  if (links.length === 0) return <Notice tone="good">No other page’s text links to it.</Notice>;
  return (
    <Card title="What links to it">
      <p>{effect}</p>
      <MarkList marks={links} />
    </Card>
  );
}

const hide: FileHandler = async (visit, editor, file) => {
  const form = await formFor('hide', editor, file);
  if (visit.form.has('_sent')) {
    await file.save({ draft: ['yes'] });
    return publish(visit, editor, file, 'Hide');
  }
  return step(
    {
      heading: `Hide ${form.title}?`,
      lead: 'It leaves the website and is kept here as a draft, so you can bring it back.',
      back: backTo(file, form),
      action: editHref(file.path, 'hide'),
    },
    <>
      {linksCard(
        (await editor.worker.ask('deletion', file.work)).links,
        'While it is hidden, these links become plain words or are left out.',
      )}
      <Button look="main">Hide it and publish</Button>
    </>,
  );
};

const remove: FileHandler = async (visit, editor, file) => {
  const { path, edit, change, work } = file;
  const { worker, changes, publisher } = editor;
  if (file.conflict) return redirect(editHref(path));
  if (file.isBeingPublished) return redirect(jobHref(publisher.latestFor(path)!));
  // A deletion that failed to publish is still waiting, and is offered again.
  const isWaiting = change && edit.base && !edit.next;
  if (isWaiting && visit.form.has('_keep')) changes.discard(path);
  if (visit.form.has('_keep')) return redirect(editHref(path));

  const form = isWaiting ? undefined : await formFor('delete', editor, file);
  const title = form?.title ?? change!.title;
  const { links, problems } = await worker.ask('deletion', work);
  const isHeld = Boolean(edit.base) && problems.length > 0;
  if (!isHeld && visit.form.get('_version') === String(edit.next)) {
    changes.discard(path);
    if (!edit.base) return redirect(BACK.href, `${title} is deleted. It was never published.`);
    file.set({ [path]: undefined }, { title });
    return publish(visit, editor, file);
  }
  return step(
    {
      heading: `Delete ${title}?`,
      lead: edit.base
        ? 'It leaves the website. You can restore it from the History.'
        : 'It was never published, so this cannot be undone.',
      back: form ? backTo(file, form) : BACK,
      action: editHref(path, 'delete'),
    },
    <>
      {linksCard(
        links,
        'It cannot be deleted until these are changed and published. Hiding it needs no other change.',
      )}
      {isHeld && links.length === 0 && (
        <Card title="It cannot be deleted yet">
          <Elsewhere />
          <MarkList marks={problems} />
        </Card>
      )}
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

const ACTIONS: [FileAction, FileHandler][] = [
  ['copy', copy],
  ['rename', rename],
  ['mentions', mentions],
  ['hide', hide],
  ['delete', remove],
];

/** A GET asks, and a POST acts. */
export const fileActionRoutes: EditorRoute[] = (['GET', 'POST'] as const).flatMap((method) => [
  editorRoute(method, newHref(':kind'), addNew),
  ...ACTIONS.map(([action, handler]) => fileRoute(method, action, handler)),
]);
