/** What the browser and the server both know of an upload: its limits and its name. */
import { LARGEST_UPLOAD, nameFromPath } from '@/lib/model/content-files';

export function tooLargeToUpload(name: string): string {
  return `"${name}" is over the limit of ${LARGEST_UPLOAD / 2 ** 20} MB. Save a smaller copy.`;
}

/** An upload is sent in pieces, so that on a poor signal none outlasts the server's patience. */
export const UPLOAD_PIECE = 128 * 1024;

/** Names each picture or PDF for a list. Those that share a name are numbered. */
export function withLabels(paths: string[]): [label: string, path: string][] {
  const names = paths.map(
    (path) => nameFromPath(path) + (/^illustrations\//i.test(path) ? ' (drawing)' : ''),
  );
  return paths.map((path, at) => {
    const earlier = names.slice(0, at).filter((name) => name === names[at]).length;
    return [earlier > 0 ? `${names[at]} (${earlier + 1})` : names[at]!, path];
  });
}
