/** Saves what a file's screen posts, whether by autosave or by a button. */
import { randomUUID } from 'node:crypto';
import type { OpenFile, SavedVersion, ScreenState } from '@/server/editor/changes/open-file';
import type { Editor } from '@/server/editor/editor';
import { OfficeError, type OfficeRequest } from '@/server/office/shell/route';
import { bytesOf } from './file-route';
import { postedValues } from './posted-values';

/** The hidden fields that a screen posts with every save. */
export function newScreenState(
  { changes }: Editor,
  { edit }: OpenFile,
  bytes: Buffer,
): Record<string, string> {
  return { _screen: randomUUID(), _opened: changes.keep(bytes), _seen: edit.next ?? '' };
}

function screenIn(form: URLSearchParams): ScreenState | undefined {
  const id = form.get('_screen');
  const opened = form.get('_opened') || null;
  const seen = form.get('_seen') || null;
  return id ? { id, count: Number(form.get('_count')), opened, seen } : undefined;
}

export async function savePosted(
  { form }: OfficeRequest,
  file: OpenFile,
  fieldValues = postedValues(form),
): Promise<SavedVersion> {
  if (!screenIn(form)?.opened) await bytesOf(file);
  const saved = await file.save(fieldValues, screenIn(form));
  if (saved) return saved;
  const advice =
    'Two other versions of this file are waiting for someone to choose between them. Open it in a new tab and do that first.';
  throw new OfficeError(409, 'This could not be kept yet', advice);
}
