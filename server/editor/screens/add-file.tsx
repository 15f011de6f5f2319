/** Starts a new file, from its kind’s starter text or as a copy of another. */
import type { ReactElement } from 'react';
import { isMarkdown } from '@/lib/model/content-files';
import { locationOf } from '@/lib/model/locations';
import { newHref } from '@/server/office/shell/hrefs';
import { Button, Notice } from '@/server/office/shell/parts';
import { redirect, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import type { Change } from '../changes/changes';
import { OpenFile } from '../changes/open-file';
import type { Editor } from '../editor';
import { versionOf } from '../files/content-folder';
import { BACK_TO_WEBSITE, editHref } from '../model/hrefs';
import type { Created, FirstFields, NewFileSource } from '../worker/requests';
import { addLabel } from './ContentLists';
import { PostedFields } from './PostedFields';
import { bytesOf, showAndSubmit, type FileHandler } from './shared/file-route';
import { backTo, formFor, formPage, type FormPage } from './shared/form-page';
import { postedValues } from './shared/posted-values';
import { publishChanges, sealOf } from './shared/publish-changes';
import { backFrom, editorRoute, type EditorRoute } from './shared/route';

/** After Back and Continue, this is the unpublished file that the first press made. */
function madeBefore({ changes }: Editor, made: Created, source: NewFileSource): string | undefined {
  return made.namesakes.find((path) => {
    const edit = changes.get(path)?.files[path];
    if (edit?.base !== null || ('copy' in source && source.copy === path)) return false;
    // One that has been worked on may be meant to have a second beside it, if its kind allows that.
    return edit.next === versionOf(made.bytes) || made.problems.length > 0;
  });
}

/** A second press of the button names other namesakes than there are by then, so it asks again. */
function namesakesOf({ namesakes }: Created): string {
  return namesakes.join(' ');
}

function AlreadyThere({ made }: { made: Created }): ReactElement {
  return (
    <Notice tone="warning">
      <div className="flow">
        <p>
          <strong>
            <bdi>{made.title}</bdi> is there already.
          </strong>
        </p>
        <div className="row">
          <Button look="main" href={editHref(made.namesakes.at(-1)!)}>
            Open it
          </Button>
          <Button name="_another" value={namesakesOf(made)}>
            Add another as well
          </Button>
        </div>
      </div>
    </Notice>
  );
}

/** The files of one folder that have been added and not published, with one button for them all. */
function Batch({ added }: { added: Change[] }): ReactElement {
  return (
    <section className="card flow">
      <h2>Added, and not published yet</h2>
      <ul className="plain-list file-list">
        {added.map((change) => (
          <li key={change.path}>
            <a href={editHref(change.path)}>{change.title}</a>
            <input type="hidden" name="shown" value={sealOf(change)} />
          </li>
        ))}
      </ul>
      <Button name="_publish">
        {added.length > 1 ? `Publish these ${added.length}` : 'Publish it'}
      </Button>
      <p className="quiet">If you have filled in another above, it is added and published too.</p>
    </section>
  );
}

/** The next of a batch starts with the answers of the last, apart from its dates. */
function addAnother(kind: string, path: string, title: string): OfficeResponse {
  const href = `${newHref(kind)}?${new URLSearchParams({ like: path })}`;
  return redirect(href, `${title} is added. It is not published yet.`);
}

async function add(
  request: OfficeRequest,
  editor: Editor,
  source: NewFileSource,
  wording: (first: FirstFields, added: Change[]) => FormPage,
): Promise<OfficeResponse> {
  const { worker, changes, overlay } = editor;
  const { form, query } = request;
  const like = query.get('like') ?? '';
  const last = changes.bytes(changes.get(like)?.files[like]?.next ?? null);
  const first = await worker.ask(
    'firstFields',
    overlay,
    last && isMarkdown(like) ? { copy: like, bytes: last } : source,
  );
  const { kind, fields, isBatch, location } = first;
  // The other answers are carried over from the last one, so only the dates show that another was begun.
  const isBegun = fields.some(({ name, control }) => control === 'date' && form.get(name));
  if (form.has('_publish') && !isBegun)
    return publishChanges(request, editor, form.getAll('shown'));
  const goOn = (path: string, title: string): OfficeResponse | Promise<OfficeResponse> =>
    form.has('_publish')
      ? publishChanges(request, editor, [...form.getAll('shown'), sealOf(changes.get(path)!)])
      : addAnother(kind, path, title);

  const made = form.has('_sent')
    ? await worker.ask('create', overlay, source, postedValues(form))
    : undefined;
  const goesOn = isBatch && form.has('_batch');
  const earlier = made && madeBefore(editor, made, source);
  if (earlier && goesOn && changes.get(earlier)!.files[earlier]!.next === versionOf(made.bytes))
    return goOn(earlier, made.title);
  if (earlier && !goesOn)
    return redirect(editHref(earlier), 'This was started already. Here it is.');

  const problems = made?.problems ?? [];
  const isInDoubt = made && namesakesOf(made) !== '' && form.get('_another') !== namesakesOf(made);
  if (!made || problems.length > 0 || isInDoubt) {
    const isAsking = isInDoubt && problems.length === 0;
    const added = changes
      .all()
      .filter(
        ({ path, files }) => isBatch && locationOf(path) === location && files[path]?.base === null,
      )
      .reverse();
    return formPage(
      {
        ...wording(first, added),
        hasProblems: Boolean(made),
      },
      <>
        <PostedFields fields={fields} posted={form} problems={problems} />
        <Button look={isAsking ? 'quiet' : 'main'}>
          {isBatch ? `Add this ${kind}` : 'Continue'}
        </Button>
        {isAsking && <AlreadyThere made={made} />}
        {added.length > 0 && <Batch added={added} />}
        {isBatch && <input type="hidden" name="_batch" value="yes" />}
      </>,
    );
  }
  // Two presses at once choose the same path, and only the first makes the file.
  if (!changes.get(made.path)) {
    new OpenFile(editor, made.path, request.person).set(
      { [made.path]: made.bytes },
      { title: made.title },
    );
  }
  return goesOn ? goOn(made.path, made.title) : redirect(editHref(made.path));
}

function addNew(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const kind = request.params.kind!;
  return add(request, editor, { kind }, ({ isBatch }, added) => ({
    heading: added.length > 0 ? `Add another ${kind}` : addLabel(kind),
    lead: isBatch
      ? 'Add them one after another, then publish them together.'
      : 'You fill in the rest next. Visitors see nothing until you press Publish.',
    back: isBatch ? backFrom(request) : BACK_TO_WEBSITE,
    action: newHref(kind),
  }));
}

const copy: FileHandler = async (request, editor, file) => {
  const form = await formFor('copy', editor, file);
  return add(request, editor, { copy: file.path, bytes: await bytesOf(file) }, ({ kind }) => ({
    heading: `Copy ${form.title}`,
    lead: `This starts a new ${kind === 'news' ? 'piece of news' : kind} with the same words, for you to change.`,
    back: backTo(file, form),
    action: editHref(file.path, 'copy'),
  }));
};

export const addFileRoutes: EditorRoute[] = [
  editorRoute('GET', newHref(':kind'), addNew),
  editorRoute('POST', newHref(':kind'), addNew),
  ...showAndSubmit('copy', copy),
];
