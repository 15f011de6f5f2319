/** Receives a picture or a PDF piece by piece, and adds it to a file's change once it is whole. */
import { randomUUID } from 'node:crypto';
import { appendFile, rm, stat, truncate } from 'node:fs/promises';
import { LARGEST_UPLOAD } from '@/lib/model/content-files';
import {
  json,
  OfficeError,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import type { Editor } from '../editor';
import { tooLargeToUpload, UPLOAD_PIECE } from '../model/uploads';
import { bytesOf, fileRoute, type FileHandler } from './shared/file-route';
import type { EditorRoute } from './shared/route';

function notUploaded(status: number, advice: string): OfficeError {
  return new OfficeError(status, 'That was not uploaded', advice);
}

/** Once the upload is whole and cleaned, `keep` adds it to a change, and gives its path. */
export async function receivePiece(
  { query, piece }: OfficeRequest,
  { changes, worker }: Editor,
  keep: (upload: { path: string; bytes: Buffer }) => string | Promise<string>,
): Promise<OfficeResponse> {
  const size = Number(query.get('size'));
  const from = Number(query.get('from'));
  const name = query.get('name')?.slice(-200) || 'upload';
  if (size > LARGEST_UPLOAD) throw notUploaded(413, tooLargeToUpload(name));
  if (!piece?.length) throw notUploaded(422, `"${name}" is empty.`);

  const id = from > 0 ? (query.get('id') ?? '') : randomUUID();
  const broken = notUploaded(409, 'Part of it went missing. Choose it again.');
  if (!/^[\da-f-]{36}$/.test(id) || !Number.isInteger(from) || !(from + piece.length <= size))
    throw broken;
  // The pieces are stored among the versions, so that an unfinished upload is cleared away with them.
  const partial = changes.fileOf(`upload-${id}`);
  if (from > 0) {
    const held = await stat(partial).catch(() => undefined);
    if (!held || held.size < from) throw broken;
    // A piece is sent again if its response was lost.
    await truncate(partial, from);
  }
  await appendFile(partial, piece);
  if (from + piece.length < size) return json({ id });

  try {
    const cleaned = await worker.ask('cleanUpload', partial, name, query.get('wanted') ?? '');
    return json({ path: await keep(cleaned) });
  } finally {
    await rm(partial, { force: true });
  }
}

const upload: FileHandler = (request, editor, file) =>
  receivePiece(request, editor, async ({ path, bytes }) => {
    const { title } = await editor.worker.ask('edit', file.path, await bytesOf(file), {});
    file.set({ [path]: bytes }, { title });
    return path;
  });

export const uploadRoutes: EditorRoute[] = [
  {
    ...fileRoute('POST', 'upload', upload),
    largest: UPLOAD_PIECE,
  },
];
