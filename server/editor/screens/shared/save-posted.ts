/** Saves what a file's screen posts, whether by autosave or by a button. */
import { randomUUID } from 'node:crypto';
import type { Edit } from '@/server/editor/changes/changes';
import type { OpenFile } from '@/server/editor/changes/open-file';
import { save, type SavedVersion, type ScreenState } from '@/server/editor/changes/save';
import type { Editor } from '@/server/editor/editor';
import type { Version } from '@/server/editor/model/files';
import { OfficeError, type OfficeRequest } from '@/server/office/shell/route';
import { bytesOf } from './file-route';
import { postedValues } from './posted-values';

/** The hidden fields that a screen posts with every save. `edit` and `bytes` must be from one moment. */
export function newScreenState(
  { changes }: Editor,
  edit: Edit,
  bytes: Buffer,
): Record<string, string> {
  return {
    _screen: randomUUID(),
    _opened: changes.keep(bytes),
    _seen: edit.next ?? '',
    _published: edit.base ?? '',
  };
}

function screenIn(form: URLSearchParams): ScreenState | undefined {
  const id = form.get('_screen');
  if (!id) return undefined;
  const version = (name: string): Version => form.get(name) || null;
  return {
    id,
    count: Number(form.get('_count')) || 0,
    opened: version('_opened'),
    seen: version('_seen'),
    published: form.has('_published') ? version('_published') : undefined,
    isLate: form.has('_late'),
  };
}

export async function savePosted(
  { form, memory }: OfficeRequest,
  file: OpenFile,
  fieldValues = postedValues(form),
): Promise<SavedVersion> {
  const screen = screenIn(form);
  if (!screen?.opened) await bytesOf(file);
  const saved = await save(file, fieldValues, screen);
  // The page that sends a late save then reloads, so the notice waits for that.
  if (saved?.notice && screen?.isLate) memory.done = saved.notice;
  if (saved) return saved;
  const advice =
    'Two other versions of this file are waiting for someone to choose between them. Open it in a new tab and do that first.';
  throw new OfficeError(409, 'This could not be kept yet', advice);
}
