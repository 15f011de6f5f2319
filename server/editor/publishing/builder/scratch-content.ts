/** A job builds from a scratch copy of the content, so a failed build changes nothing. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { Changes } from '@/server/editor/changes/changes';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { blobId, type Listing } from '@/server/editor/files/survey';
import type { PublishRequest } from '../builder-process';
import { leadsOutside, PublishError } from '../failure';

/** Makes `scratch` the content with the job's edits applied, writing only what differs. */
export function writeScratchContent(request: PublishRequest, scratch: string): Listing {
  const { files } = request;
  const folder = new ContentFolder(request.paths.content);
  const changes = new Changes(request.paths.website);
  const { files: present, outside } = folder.list();
  if (outside.length > 0) throw new PublishError(leadsOutside(outside));
  // The keys are real paths, since a link inside the folder gives one file two names.
  const written = new Map(
    Object.entries(files).flatMap(([path, { next }]) =>
      next ? [[folder.locate(path), next]] : [],
    ),
  );
  const paths = new Set([...present, ...Object.keys(files)]);
  for (const path of paths) if (files[path]?.next === null) paths.delete(path);

  mkdirSync(scratch, { recursive: true });
  const copy = new ContentFolder(scratch);
  for (const path of copy.list().files) if (!paths.has(path)) rmSync(join(scratch, path));
  const listing: Listing = new Map();
  for (const path of paths) {
    const source = folder.locate(path);
    const target = join(scratch, path);
    const version = written.get(source);
    const bytes = version ? changes.bytes(version) : readFileSync(source);
    if (!bytes)
      throw new PublishError({ cause: `The new "${path}" is lost. Make the change again.` });
    listing.set(path, blobId(bytes));
    if (copy.read(path)?.equals(bytes)) continue;
    rmSync(target, { recursive: true, force: true });
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytes);
  }
  return listing;
}

/** The check names each file by where it read it, which means nothing to staff. */
export function withoutScratchPath(text: string, scratch: string): string {
  return [scratch, relative('.', scratch)]
    .map((folder) => `${folder.replaceAll(sep, '/')}/`)
    .reduce((left, prefix) => left.replaceAll(prefix, ''), text);
}
