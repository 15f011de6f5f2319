import { statSync } from 'node:fs';
import path from 'node:path';
import { FOLDERS, SINGLE_FILES } from '@/lib/content/files/filing';
import { shownPath, type ContentFile } from '@/lib/content/files/scan';
import { examineContent } from '@/lib/content/load';
import { readingOf } from '@/lib/content/reading';
import { formatProblems } from '@/lib/content/problems';
import { quote } from '@/lib/content/wording';
import type { Output, Status } from './output';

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
function including(absolute: string, files: ContentFile[]): ContentFile[] {
  if (files.some((file) => file.absolute === absolute)) return files;
  const name = path.basename(absolute).toLowerCase();
  const parent = path.basename(path.dirname(absolute));
  const namesake = files.find((file) => path.basename(file.path).toLowerCase() === name)?.path;
  const inFolder = `${Object.hasOwn(FOLDERS, parent) ? parent : 'pages'}/${name}`;
  const isFiled = Object.hasOwn(FOLDERS, parent) && !Object.hasOwn(SINGLE_FILES, name);
  const inside = isFiled ? inFolder : (namesake ?? inFolder);
  const { size, mtimeMs } = statSync(absolute);
  const added = { path: inside, absolute, size, stamp: `${size},${mtimeMs}` };
  return [...files.filter((file) => file.path !== inside), added];
}

export async function show(folder: string, typed: string, output: Output): Promise<Status> {
  const absolute = locate(typed, folder);
  if (!absolute) {
    output.error(`There is no file ${quote(typed)}. Name one like content/training/mobile.md.`);
    return 1;
  }

  const change = (files: ContentFile[]): ContentFile[] => including(absolute, files);
  const assembly = await examineContent(folder, { drafts: true, change });
  const own = assembly.problems.filter(({ file }) => file === shownPath(absolute));
  const document = assembly.documents.find(({ source }) => source.absolute === absolute);
  if (own.length > 0 || !assembly.content) {
    output.error(formatProblems(own.length > 0 ? own : assembly.problems));
    return 1;
  }
  if (!document) {
    output.error(`${quote(typed)} is not a page. Name a file that ends in .md.`);
    return 1;
  }
  output.out(JSON.stringify(readingOf(document, assembly.content, assembly.context!), null, 2));
  return 0;
}
