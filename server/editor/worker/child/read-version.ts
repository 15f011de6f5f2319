/** Reads one version of a file by itself, whatever state the rest of the content is in. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Extent } from '@/lib/content/failures';
import { kindsFor } from '@/lib/content/kinds/all';
import { buildDate } from '@/lib/content/load';
import { readContentFile, type ContentFile } from '@/lib/content/resolve/content-file';
import { locationOf } from '@/lib/model/locations';
import { contentDirectory } from '@/lib/settings/environment';
import { versionOf } from '@/server/editor/files/content-folder';

/** `absolute` is where the version is kept. Gives undefined for a path that is not read as Markdown. */
export function readVersion(
  path: string,
  absolute: string,
  extent: Extent = 'all',
): ContentFile | undefined {
  if (!locationOf(path)) return undefined;
  const bytes = readFileSync(absolute);
  const standsFor = join(contentDirectory(), path);
  const source = { path, absolute, standsFor, size: bytes.length, stamp: versionOf(bytes) };
  return readContentFile(
    source,
    kindsFor(source),
    { drafts: false, today: buildDate(), extent },
    [],
  );
}
