/** A job builds from a scratch copy of the content, so a failed build changes nothing. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { blobId, type Listing } from '@/server/editor/files/survey';
import type { Overlay } from '@/server/editor/worker/requests';

/** Makes `scratch` the content with the live versions and the edits in it, writing only what differs. */
export function writeScratchContent(
  content: string,
  scratch: string,
  live: Overlay,
  edits: Overlay,
): Listing {
  const folder = new ContentFolder(content);
  const overlay = { ...live, ...edits };
  // The keys are real paths, since a link inside the folder gives one file two names.
  const edited = new Map(Object.entries(edits).map(([path, kept]) => [folder.locate(path), kept]));
  const paths = new Set([...folder.list().files, ...Object.keys(overlay)]);
  for (const path of paths) if (overlay[path] === null) paths.delete(path);

  mkdirSync(scratch, { recursive: true });
  const copy = new ContentFolder(scratch);
  for (const path of copy.list().files) if (!paths.has(path)) rmSync(join(scratch, path));
  const listing: Listing = new Map();
  for (const path of paths) {
    const target = join(scratch, path);
    const source = overlay[path] ?? folder.locate(path);
    const bytes = readFileSync(edited.get(source) ?? source);
    listing.set(path, blobId(bytes));
    if (copy.read(path)?.equals(bytes)) continue;
    rmSync(target, { recursive: true, force: true });
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytes);
  }
  return listing;
}
