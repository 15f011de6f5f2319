/** Sends a chosen file in pieces. */
import { LARGEST_UPLOAD } from '@/lib/model/content-files';
import { editHref } from '../model/hrefs';
import { tooLargeToUpload, UPLOAD_PIECE } from '../model/uploads';
import { fetchJson, RequestRejected, SignedOut } from './fetch-json';

const TRIES = 4;

export interface UploadRequest {
  file: File;
  wanted: 'picture' | 'pdf';
  /** `sent` runs from 0 to 1. */
  onProgress(sent: number): void;
}

async function sendPiece(href: string, piece: Blob): Promise<{ id?: string; path?: string }> {
  for (let tries = 1; ; tries++) {
    try {
      return await fetchJson(href, piece);
    } catch (error) {
      if (error instanceof RequestRejected || error instanceof SignedOut) throw error;
      if (tries === TRIES)
        throw new Error('The upload did not get through. Check your signal, and choose it again.');
      await new Promise((resolve) => setTimeout(resolve, tries * 1000));
    }
  }
}

/** Adds an upload to the change of the file at `path`. Gives the upload's path in the content folder. */
export async function sendUpload(
  path: string,
  { file, wanted, onProgress }: UploadRequest,
): Promise<string> {
  if (file.size > LARGEST_UPLOAD) throw new Error(tooLargeToUpload(file.name));
  for (let [from, id] = [0, '']; ; from += UPLOAD_PIECE) {
    onProgress(from / (file.size || 1));
    const query = new URLSearchParams({
      id,
      wanted,
      name: file.name,
      size: String(file.size),
      from: String(from),
    });
    const result = await sendPiece(
      `${editHref(path, 'upload')}?${query}`,
      file.slice(from, from + UPLOAD_PIECE, 'application/octet-stream'),
    );
    if (result.path) return result.path;
    id = result.id!;
  }
}
