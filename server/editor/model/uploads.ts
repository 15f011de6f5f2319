/** The limits on an upload, which the browser and the server both apply. */
import { LARGEST_UPLOAD } from '@/lib/model/content-files';

export function tooLargeToUpload(name: string): string {
  return `"${name}" is over the limit of ${LARGEST_UPLOAD / 2 ** 20} MB. Save a smaller copy.`;
}

/** An upload is sent in pieces, so that on a poor signal none outlasts the server's patience. */
export const UPLOAD_PIECE = 128 * 1024;
