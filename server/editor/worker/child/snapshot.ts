/** Reads the content as it would be with some unpublished changes, and says where its problems are. */
import { readFileSync, statSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { DEFAULTS_FOLDER } from '@/lib/content/kinds/defaults';
import { examineContent, type Examined } from '@/lib/content/load';
import type { Problem } from '@/lib/content/problems';
import { shownPath, type DiskFile } from '@/lib/content/read/files';
import type { ContentFile } from '@/lib/content/resolve/content-file';
import { wordForForm, type FormNames } from '@/lib/content/wording';
import { nameFromPath } from '@/lib/model/content-files';
import { contentDirectory } from '@/lib/settings/environment';
import { ContentFolder } from '@/server/editor/files/content-folder';
import type { Mark } from '@/server/editor/model/checks';
import type { Overlay, PendingChanges } from '../requests';
import { logFailure } from './failures';
import { inWords, titleOf } from './names';

const LEADS_OUTSIDE =
  'This is a link to somewhere outside the content folder, so it cannot be used here. ' +
  'Ask whoever looks after the website to put the file itself in its place.';

export function withEveryChange({ own, others }: PendingChanges): Overlay {
  return Object.assign({}, ...Object.values(others), own);
}

/** For a file that was not read, such as one that is missing. */
function pathInside(shown: string): string {
  const roots = [contentDirectory(), DEFAULTS_FOLDER].map((root) => `${shownPath(root)}/`);
  return shown.slice(roots.find((root) => shown.startsWith(root))?.length);
}

/** The loader composes the accents in a path, but the editor must spell it as the disk does. */
export function pathOf({ source }: Pick<ContentFile, 'source'>): string {
  if (source.path === source.path.normalize('NFD')) return source.path;
  const onDisk = relative(contentDirectory(), source.standsFor ?? source.absolute)
    .split(sep)
    .join('/');
  return onDisk.normalize('NFC') === source.path ? onDisk : source.path;
}

export class ContentSnapshot {
  private constructor(
    readonly examined: Examined,
    /** Every file that was read, unpublished or not. */
    readonly sources: DiskFile[],
  ) {}

  static async of(overlay: Overlay, drafts = false): Promise<ContentSnapshot> {
    const root = contentDirectory();
    const { outside } = new ContentFolder(root).list();
    const isOutside = (path: string): boolean =>
      outside.some((link) => `${path}/`.startsWith(`${link.normalize('NFC')}/`));
    const unpublished = Object.entries(overlay).flatMap(([path, absolute]): DiskFile | [] => {
      if (!absolute) return [];
      const { size } = statSync(absolute);
      const stamp = basename(absolute);
      return { path: path.normalize('NFC'), absolute, size, stamp, standsFor: join(root, path) };
    });
    const replaced = new Set(Object.keys(overlay).map((path) => path.normalize('NFC')));
    let sources: DiskFile[] = [];
    const change = (files: DiskFile[]): DiskFile[] => {
      const kept = files.filter(({ path }) => !replaced.has(path) && !isOutside(path));
      return (sources = [...kept, ...unpublished].sort((a, b) => (a.path < b.path ? -1 : 1)));
    };
    const examined = await examineContent(root, { drafts, change });
    for (const { file, cause } of examined.problems) {
      if (cause) logFailure(pathInside(file), cause);
    }
    for (const path of outside.filter((link) => !Object.hasOwn(overlay, link))) {
      examined.problems.push({
        file: shownPath(join(root, path)),
        line: 1,
        message: LEADS_OUTSIDE,
      });
    }
    return new ContentSnapshot(examined, sources);
  }

  get files(): ContentFile[] {
    return this.examined.context?.files ?? [];
  }

  get problems(): Mark[] {
    return this.examined.problems.map((problem) => this.mark(problem));
  }

  file(path: string): ContentFile | undefined {
    return this.files.find(({ source }) => source.path === path.normalize('NFC'));
  }

  bytes({ source }: ContentFile): Buffer {
    return readFileSync(source.absolute);
  }

  mark(problem: Problem): Mark {
    return markAmong(this.files, problem);
  }
}

/** Puts a problem with one of these files into the form's words, with the place that it links to. */
export function markAmong(
  files: ContentFile[],
  { file: shown, line, field, message }: Problem,
): Mark {
  const shownAs = (path: string): ContentFile | undefined =>
    files.find((each) => each.shownPath === path);
  const file = shownAs(shown);
  const path = file ? pathOf(file) : pathInside(shown);
  const fields = file?.kind.fields ?? {};
  const names: FormNames = {
    label: (name) => fields[name]?.label ?? inWords(name),
    isTick: (name) => fields[name]?.control === 'tick',
    file(otherPath) {
      const other = shownAs(otherPath);
      return other ? `the ${other.kind.name} "${titleOf(other)}"` : nameFromPath(otherPath);
    },
  };
  return {
    path,
    title: file ? titleOf(file) : nameFromPath(path),
    field: field && fields[field] ? [field, names.label(field)] : undefined,
    line,
    message: wordForForm(message, names),
  };
}
