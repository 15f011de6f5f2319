/** Starts a new file, from its kind’s starter text or as a copy of another. */
import { newHref } from '@/server/office/shell/hrefs';
import { Button } from '@/server/office/shell/parts';
import { redirect, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import { OpenFile, overlayOf } from '../changes/open-file';
import type { Editor } from '../editor';
import { BACK_TO_WEBSITE, editHref } from '../model/hrefs';
import type { NewFileSource } from '../worker/requests';
import { addLabel } from './ContentLists';
import { PostedFields } from './PostedFields';
import { bytesOf, showAndSubmit, type FileHandler } from './shared/file-route';
import { backTo, formFor, formPage, type FormPage } from './shared/form-page';
import { postedValues } from './shared/posted-values';
import { editorRoute, type EditorRoute } from './shared/route';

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
  if (!made || 'problems' in made) {
    return formPage(
      { ...wording(kind), hasProblems: Boolean(made) },
      <>
        <PostedFields fields={fields} posted={request.form} problems={made?.problems ?? []} />
        <Button look="main">Continue</Button>
      </>,
    );
  }
  // A second press of the button finds the file that the first one made.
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
