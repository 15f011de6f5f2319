/** Starts a new file, from its kind’s starter text or as a copy of another. */
import type { ReactElement } from 'react';
import { newHref } from '@/server/office/shell/hrefs';
import { Button, Notice } from '@/server/office/shell/parts';
import { redirect, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import { OpenFile, overlayOf } from '../changes/open-file';
import type { Editor } from '../editor';
import { versionOf } from '../files/content-folder';
import { BACK_TO_WEBSITE, editHref } from '../model/hrefs';
import type { Created, NewFileSource } from '../worker/requests';
import { addLabel } from './ContentLists';
import { PostedFields } from './PostedFields';
import { bytesOf, showAndSubmit, type FileHandler } from './shared/file-route';
import { backTo, formFor, formPage, type FormPage } from './shared/form-page';
import { postedValues } from './shared/posted-values';
import { editorRoute, type EditorRoute } from './shared/route';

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

function AddAnother({ made }: { made: Created }): ReactElement {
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

async function add(
  request: OfficeRequest,
  editor: Editor,
  source: NewFileSource,
  wording: (kind: string) => FormPage,
): Promise<OfficeResponse> {
  const { worker, changes } = editor;
  const overlay = overlayOf(changes, changes.all());
  const { kind, fields } = await worker.ask('firstFields', overlay, source);
  const made = request.form.has('_sent')
    ? await worker.ask('create', overlay, source, postedValues(request.form))
    : undefined;
  const earlier = made && madeBefore(editor, made, source);
  if (earlier) return redirect(editHref(earlier), 'This was started already. Here it is.');
  const problems = made?.problems ?? [];
  const isInDoubt =
    made && namesakesOf(made) !== '' && request.form.get('_another') !== namesakesOf(made);
  if (!made || problems.length > 0 || isInDoubt) {
    const isAsking = isInDoubt && problems.length === 0;
    return formPage(
      { ...wording(kind), hasProblems: Boolean(made) },
      <>
        <PostedFields fields={fields} posted={request.form} problems={problems} />
        <Button look={isAsking ? 'quiet' : 'main'}>Continue</Button>
        {isAsking && <AddAnother made={made} />}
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
  return redirect(editHref(made.path));
}

function addNew(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const kind = request.params.kind!;
  return add(request, editor, { kind }, () => ({
    heading: addLabel(kind),
    lead: 'You fill in the rest next. Visitors see nothing until you press Publish.',
    back: BACK_TO_WEBSITE,
    action: newHref(kind),
  }));
}

const copy: FileHandler = async (request, editor, file) => {
  const form = await formFor('copy', editor, file);
  return add(request, editor, { copy: file.path, bytes: await bytesOf(file) }, (kind) => ({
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
