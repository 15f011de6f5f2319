import { statSync } from 'node:fs';
import path from 'node:path';
import { FOLDERS, SINGLE_FILES } from '@/lib/content/kinds/all';
import { examineContent } from '@/lib/content/load';
import { formatProblems, quote } from '@/lib/content/problems';
import { shownPath, type DiskFile } from '@/lib/content/read/files';
import { Body } from '@/lib/content/resolve/body';
import type { DayOrWords } from '@/lib/model/dates';
import type { Output, Status } from './check';

/** npm runs its scripts from the project's folder, and notes where it was called in INIT_CWD. */
function locate(typed: string, folder: string): string | undefined {
  const starts = [process.env.INIT_CWD ?? '.', '.', folder, path.dirname(folder)];
  const places = starts.map((start) => path.resolve(start, typed));
  const inside = path.resolve(folder, typed.replace(/^content[\\/]/, ''));
  const preferred = [inside, ...places].filter((place) => place.startsWith(folder + path.sep));
  return [...preferred, ...places].find((place) =>
    statSync(place, { throwIfNoEntry: false })?.isFile(),
  );
}

/** A file kept elsewhere is read as if it were saved over its namesake, or else added as new. */
function including(absolute: string, files: DiskFile[]): DiskFile[] {
  if (files.some((file) => file.absolute === absolute)) return files;
  const name = path.basename(absolute).toLowerCase();
  const parent = path.basename(path.dirname(absolute));
  const namesake = files.find((file) => path.basename(file.path).toLowerCase() === name)?.path;
  const inFolder = `${FOLDERS.includes(parent) ? parent : 'pages'}/${name}`;
  const isFiled = FOLDERS.includes(parent) && !SINGLE_FILES.includes(name);
  const inside = isFiled ? inFolder : (namesake ?? inFolder);
  const { size, mtimeMs } = statSync(absolute);
  const added = { path: inside, absolute, size, stamp: `${size},${mtimeMs}` };
  return [...files.filter((file) => file.path !== inside), added];
}

/** Fields that may be an editor's own words print as words. A tree only repeats the body. */
function printable(name: string, value: unknown): unknown {
  if (name === 'tree') return undefined;
  const mayBeWords = ['duration', 'next_start', 'launch_date'].includes(name);
  return mayBeWords ? (value as DayOrWords | undefined)?.text : value;
}

export async function show(folder: string, typed: string, output: Output): Promise<Status> {
  const absolute = locate(typed, folder);
  if (!absolute) {
    output.error(`There is no file ${quote(typed)}. Name one like content/training/mobile.md.`);
    return 1;
  }

  const change = (files: DiskFile[]): DiskFile[] => including(absolute, files);
  const { context, problems } = await examineContent(folder, { drafts: true, change });
  const own = problems.filter(({ file }) => file === shownPath(absolute));
  if (own.length > 0 || !context) {
    output.error(formatProblems(own.length > 0 ? own : problems));
    return 1;
  }
  const file = context.files.find(({ source }) => source.absolute === absolute);
  if (!file) {
    output.error(`${quote(typed)} is not a page. Name a file that ends in .md.`);
    return 1;
  }
  const shown = {
    file: file.shownPath,
    kind: file.kind.name,
    fields: Object.fromEntries(
      Object.entries(file.fields).filter(
        ([name, value]) => `${printable(name, value) ?? ''}` !== '',
      ),
    ),
    body: new Body(file, context).html(file.tree.children),
    model: file.model,
  };
  output.out(JSON.stringify(shown, printable, 2));
  return 0;
}
