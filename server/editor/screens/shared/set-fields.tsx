/** What the screens that change a few fields of many files share. */
import type { ReactElement } from 'react';
import { OpenFile } from '@/server/editor/changes/open-file';
import { save } from '@/server/editor/changes/save';
import type { Editor } from '@/server/editor/editor';
import type { Difference } from '@/server/editor/model/differences';
import type { FieldValues } from '@/server/editor/model/file-form';
import { editHref } from '@/server/editor/model/hrefs';
import type { FileRow } from '@/server/editor/model/overview';
import { WAITING_HREF } from '@/server/office/shell/hrefs';
import { Button } from '@/server/office/shell/parts';
import {
  isSettingUp,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { mayChange } from './permissions';
import { publishChanges, sealOf } from './publish-changes';
import { backFrom } from './route';

/** Keeps these values as unpublished changes. Gives the rows of any files that could not take them. */
export async function setFields(
  request: OfficeRequest,
  editor: Editor,
  edits: [FileRow, Record<string, string>][],
): Promise<FileRow[]> {
  const refused: FileRow[] = [];
  for (const [row, values] of edits) {
    const { path, isForm } = row;
    const file = new OpenFile(editor, path, request.person);
    const fieldValues: FieldValues = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, [value]]),
    );
    const canTake = isForm && mayChange(request, [path]) && !file.conflict;
    if (!canTake || !(await save(file, fieldValues))) refused.push(row);
  }
  return refused;
}

export function couldNotChange(rows: FileRow[]): string {
  const titles = rows.map(({ title }) => title);
  return `These were not changed: ${titles.join(', ')}. Open each one, since it has a mistake or two versions.`;
}

/**
 * Publishes the changes at these paths, if they alter only these fields. Anything else in them has
 * not been seen on this screen, so the person is shown it first.
 */
export async function publishFields(
  request: OfficeRequest,
  editor: Editor,
  paths: string[],
  names: string[],
  back = backFrom(request).href,
): Promise<OfficeResponse> {
  const { changes } = editor;
  const all = paths.flatMap((path) => changes.get(path) ?? []);
  const versions = all.flatMap(({ files }) =>
    Object.entries(files).map(([path, { base, next }]) => ({
      path,
      before: changes.bytes(base),
      after: changes.bytes(next),
    })),
  );
  const differences = await editor.differences(versions);
  const isOwn = (difference: Difference): boolean =>
    alters(difference, names) &&
    !difference.text &&
    difference.fields.every(({ name }) => names.includes(name));
  const wanted = all.filter(({ path }) =>
    alters(differences[versions.findIndex((file) => file.path === path)], names),
  );
  if (wanted.length === 0)
    return redirect(back, 'The website already says that, so there is nothing to publish.');
  const hasMore = versions.some(
    ({ path }, at) => wanted.some(({ files }) => path in files) && !isOwn(differences[at]!),
  );
  if (hasMore) return redirect(`${WAITING_HREF}?stopped=more`);
  return publishChanges(request, editor, wanted.map(sealOf));
}

function alters(difference: Difference | undefined, names: string[]): boolean {
  return Boolean(difference?.fields.some(({ name }) => names.includes(name)));
}

/** Before the launch, saving is the main action, so that everything goes live together. */
export function SaveOrPublish({
  request,
  save: label,
}: {
  request: OfficeRequest;
  save: string;
}): ReactElement {
  const isBeforeLaunch = isSettingUp(request);
  return (
    <div className="publish-bar action-bar">
      {/* The Enter key presses a form's first button, which must never be Publish. */}
      <Button look={isBeforeLaunch ? 'main' : 'quiet'} name="_do" value="save">
        {label}
      </Button>
      <Button look={isBeforeLaunch ? 'quiet' : 'main'} name="_do" value="publish">
        {label} and publish
      </Button>
    </div>
  );
}

interface TickProps {
  value: string;
  title: string;
  hint?: string;
  isTicked: boolean;
  /** The file whose page there is a link to read. */
  path: string;
}

/** The page opens in another tab, so that the ticks are still there afterwards. */
export function TickToRead({ value, title, hint, isTicked, path }: TickProps): ReactElement {
  const hintId = `about-${encodeURIComponent(path)}`;
  return (
    <li className="tick-to-read">
      <label className="choice">
        <input
          type="checkbox"
          name="ticked"
          value={value}
          defaultChecked={isTicked}
          aria-describedby={hint ? hintId : undefined}
        />
        <strong>
          <bdi>{title}</bdi>
        </strong>
      </label>
      <p className="row">
        <a href={editHref(path, 'preview')} target="_blank">
          Read<span className="visually-hidden"> {title} (opens in a new tab)</span>
        </a>
        <a href={editHref(path)} target="_blank">
          Edit<span className="visually-hidden"> {title} (opens in a new tab)</span>
        </a>
      </p>
      {hint && (
        <p id={hintId} className="quiet">
          {hint}
        </p>
      )}
    </li>
  );
}
