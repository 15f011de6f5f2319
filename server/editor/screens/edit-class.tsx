/** Change dates, Mark full or open, and Cancel, from a class's page in the office. Each edits its file, and publishes. */
import type { ClassDetails } from '@/lib/model/manifest';
import { oncePerTap } from '@/server/office/shell/double-tap';
import {
  classHref,
  editClassHref,
  WEBSITE_HREF,
  type ClassEdit,
} from '@/server/office/shell/hrefs';
import { Button, Facts, Notice } from '@/server/office/shell/parts';
import {
  notFound,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { checksumOf } from '@/server/support/checksum';
import { OpenFile } from '../changes/open-file';
import { save } from '../changes/save';
import type { Editor } from '../editor';
import { versionOf } from '../files/content-folder';
import type { FileForm } from '../model/file-form';
import { editHref } from '../model/hrefs';
import { PostedFields } from './PostedFields';
import { bytesOf } from './shared/file-route';
import { backTo, formPage, type FormPage } from './shared/form-page';
import { fileOfClass, PeopleAffected } from './shared/people-affected';
import { checkMayChange } from './shared/permissions';
import { editorRoute, type EditorRoute } from './shared/route';
import { publishFields } from './shared/set-fields';

const DATE_FIELDS = ['starts', 'ends', 'times', 'no_class_on', 'where', 'places', 'apply_by'];

interface Switch {
  field: 'full' | 'cancelled';
  isOn: boolean;
  question: string;
  effect: string;
  button: string;
}

const SWITCHES: Record<Exclude<ClassEdit, 'dates'>, Switch> = {
  full: {
    field: 'full',
    isOn: true,
    question: 'Mark this class full?',
    effect: 'The website will offer its waiting list instead.',
    button: 'Mark it full and publish',
  },
  open: {
    field: 'full',
    isOn: false,
    question: 'Open this class again?',
    effect: 'People will be able to apply for a place.',
    button: 'Open it and publish',
  },
  cancel: {
    field: 'cancelled',
    isOn: true,
    question: 'Cancel this class?',
    effect: 'The website will say so until its first day, and it will leave the application form.',
    button: 'Cancel it and publish',
  },
  reinstate: {
    field: 'cancelled',
    isOn: false,
    question: 'Put this class back on?',
    effect: 'The website will offer it again.',
    button: 'Put it back on and publish',
  },
};

interface OpenClass {
  item: ClassDetails;
  file: OpenFile;
  form: FileForm;
  back: FormPage['back'];
}

async function openClass(request: OfficeRequest, editor: Editor): Promise<OpenClass> {
  const { store, params, person } = request;
  const item = store.catalogue.findClass(params.name!);
  const path =
    item && editor.folder.list().files.find((each) => each.normalize('NFC') === fileOfClass(item));
  if (!item || !path)
    throw notFound('That class is no longer on the website. History can bring it back.');
  checkMayChange(request, [path]);
  const file = new OpenFile(editor, path, person);
  const form = await editor.worker.ask('form', file.pending, await bytesOf(file), false);
  const back =
    person.role === 'office'
      ? { href: classHref(item.name), label: form.title }
      : backTo(file, form);
  return { item, file, form, back };
}

/** Only a class's own screen can deal with two versions, or with a mistake among its fields. */
function toOwnScreen({ file, form }: OpenClass): OfficeResponse | undefined {
  const isUsable = !file.conflict && form.fields.length > 0;
  return isUsable
    ? undefined
    : redirect(editHref(file.path), 'This class needs putting right here first.');
}

async function changeDates(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const opened = await openClass(request, editor);
  const { item, file, form, back } = opened;
  const detour = toOwnScreen(opened);
  if (detour) return detour;
  const fields = DATE_FIELDS.map((name) => form.fields.find((field) => field.name === name)!);
  const shown = fields.map(({ values }) => values);
  const typed = Object.fromEntries(DATE_FIELDS.map((name) => [name, request.form.getAll(name)]));
  const isSent = request.form.has('_sent');
  const problems = isSent
    ? await editor.worker.ask('fieldProblems', file.pending, await bytesOf(file), typed)
    : [];
  const edited = isSent && (await editor.worker.ask('edit', file.path, await bytesOf(file), typed));
  const isRepeat = edited && versionOf(edited.bytes) === file.edit.next;
  const isStale = isSent && !isRepeat && request.form.get('_shown') !== checksumOf(shown);
  if (isSent && problems.length === 0 && !isStale) {
    await save(file, typed);
    return publishFields(request, editor, [file.path], DATE_FIELDS, back.href);
  }
  return formPage(
    {
      heading: 'Change the dates',
      back,
      action: editClassHref(item.name, 'dates'),
      hasProblems: isSent,
    },
    <>
      {isStale && (
        <Notice tone="bad">
          <p>Not published, because this class was changed while you had this open. It now says:</p>
          <Facts
            facts={fields.map(({ label, values }) => [label, values.join(', ') || 'Not set'])}
          />
          <p>To use your answers instead, press the button again.</p>
        </Notice>
      )}
      <PostedFields fields={fields} posted={request.form} problems={problems} />
      <input type="hidden" name="_shown" value={checksumOf(shown)} />
      <PeopleAffected request={request} path={file.path} isHypothetical />
      <Button look="main">Publish the change</Button>
    </>,
  );
}

async function ask(
  name: keyof typeof SWITCHES,
  request: OfficeRequest,
  editor: Editor,
): Promise<OfficeResponse> {
  const { item, file, back } = await openClass(request, editor);
  const { field, question, effect, button } = SWITCHES[name];
  return formPage(
    { heading: question, lead: effect, back, action: editClassHref(item.name, name) },
    <>
      {field === 'cancelled' && <PeopleAffected request={request} path={file.path} />}
      <Button look={name === 'cancel' ? 'danger' : 'main'}>{button}</Button>
    </>,
  );
}

async function flip(
  name: keyof typeof SWITCHES,
  request: OfficeRequest,
  editor: Editor,
): Promise<OfficeResponse> {
  const opened = await openClass(request, editor);
  const { file, form, back } = opened;
  const detour = toOwnScreen(opened);
  if (detour) return detour;
  const { field, isOn } = SWITCHES[name];
  if (
    name === 'open' &&
    form.fields.some((each) => each.name === 'places' && each.values[0] === '0')
  )
    return redirect(
      editClassHref(opened.item.name, 'dates'),
      'A class with 0 places is always full. Give it some places.',
    );
  await save(file, { [field]: isOn ? ['yes'] : [] });
  return publishFields(request, editor, [file.path], [field], back.href);
}

const route = (edit: ClassEdit): EditorRoute['path'] => `${WEBSITE_HREF}class/:name/${edit}`;

export const editClassRoutes: EditorRoute[] = [
  editorRoute('GET', route('dates'), changeDates),
  editorRoute('POST', route('dates'), oncePerTap(changeDates)),
  ...(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).flatMap((name) => [
    editorRoute('GET', route(name), (request, editor) => ask(name, request, editor)),
    editorRoute('POST', route(name), (request, editor) => flip(name, request, editor)),
  ]),
];
