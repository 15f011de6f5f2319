/** The one way into content/. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize } from 'node:v8';
import type { Content } from '@/lib/model/content';
import { isMarkdown } from '@/lib/model/content-files';
import { SUBJECTS } from '@/lib/model/courses';
import { today } from '@/lib/model/dates';
import { groupBy, type Picture } from '@/lib/model/entries';
import { FIXED_PAGES, type FixedPageName } from '@/lib/model/fixed-pages';
import { locationOf } from '@/lib/model/locations';
import { contentDirectory, setting } from '@/lib/settings/environment';
import { blaming, extentAfter, failureMessage, FileFailure } from './failures';
import { buildContent, kindsFor, SINGLE_FILES } from './kinds/all';
import { withDefaults } from './kinds/defaults';
import { refuseTwins } from './kinds/entry';
import { isPage } from './kinds/pages';
import { detailsOf, SITE } from './kinds/site';
import { isReadyToLaunch } from './launch';
import { placeholdersFor } from './markdown/placeholders';
import { attempt, ContentError, inOrder, type Problem } from './problems';
import { readDate } from './read/dates';
import { listFolder, shownPath, type DiskFile } from './read/files';
import { inspectAll } from './read/pictures';
import type { Context } from './resolve/body';
import { filesOf, readContentFile, type ContentFile, type Kind } from './resolve/content-file';
import { Directory } from './resolve/directory';
import { noteEarlierTitles, noteHiddenPages, refuseStarterText } from './resolve/leftovers';
import { NO_PICTURE, PictureLibrary } from './resolve/pictures';
import type { Wording } from './wording';

export interface Examined {
  /** As much as could be read. It is complete only if there are no problems. */
  content?: Content;
  context?: Context;
  problems: Problem[];
  /** These are worth telling the editor, but do not stop a build. */
  notes: Problem[];
}

/** Reports a problem with a whole file, given its path inside the content folder. */
type ReportFile = (inside: string, message: Wording) => void;

const PUT_BACK = 'The site needs this file, and it is missing. Put it back, with this name.';

/** A build fixes its date as it starts, so that all its processes agree even across midnight. */
export function buildDate(): string {
  const typed = setting('BUILD_DATE');
  return typed ? readDate(typed).iso : today();
}

/** Refuses a second file of a kind that stands alone, and leaves it out so that it is never used. */
function withoutSecondFiles(sources: DiskFile[], refuse: ReportFile): DiskFile[] {
  const seconds = SINGLE_FILES.flatMap((location) => {
    const all = sources.filter((source) => locationOf(source.path) === location);
    const kept = all.find((source) => source.path === location) ?? all[0];
    const others = all.filter((source) => source !== kept);
    for (const other of others) {
      const advice = `Move anything that you need into ${kept!.path}, and delete this file.`;
      refuse(
        other.path,
        `This would be a second ${location}, and there can be only one. ${advice}`,
      );
    }
    return others;
  });
  return sources.filter((source) => !seconds.includes(source));
}

/** False if a file is missing that all the others depend on. */
function checkFileNames(files: ContentFile[], refuse: ReportFile): boolean {
  for (const [, members] of groupBy(files, ({ kind }) => kind.location)) {
    refuseTwins(members, { noun: 'file name' }, ({ name }) => name, String);
  }
  const missing = SINGLE_FILES.filter((name) => !files.some(({ kind }) => kind.location === name));
  const pages = (Object.keys(FIXED_PAGES) as FixedPageName[]).filter(
    (name) => !files.some((file) => isPage(file, name)),
  );
  for (const name of [...missing, ...pages.map((page) => `pages/${page}.md`)])
    refuse(name, PUT_BACK);
  return missing.length === 0;
}

function sharedIllustrations(
  pictures: PictureLibrary,
  refuse: ReportFile,
): Content['illustrations'] {
  const entries = [...SUBJECTS, 'not found'].map((name): [string, Picture] => {
    const file = `illustrations/${name.replace(' ', '-')}.svg`;
    const find = (): Picture | undefined =>
      pictures.illustration(name) ?? void refuse(file, PUT_BACK);
    return [name, attempt(find, (message) => refuse(file, message)) ?? NO_PICTURE];
  });
  return Object.fromEntries(entries) as Content['illustrations'];
}

/** One try at reading the folder. `failures` are those of the tries before it. */
async function examine(
  directory: string,
  listing: DiskFile[],
  when: { drafts: boolean; today: string },
  failures: FileFailure[],
): Promise<Examined> {
  const problems: Problem[] = [];
  const refuse: ReportFile = (inside, message) => {
    const file = shownPath(path.join(/*turbopackIgnore: true*/ directory, inside));
    problems.push({ file, line: 1, message });
  };
  function read(source: DiskFile, kinds: Kind[], found: Problem[]): ContentFile {
    const options = { ...when, extent: extentAfter(failures, source) };
    const file = blaming(source, () => readContentFile(source, kinds, options, found));
    const cause = failures.find((failure) => failure.isOf(source))?.message;
    if (cause)
      problems.push({ file: file.shownPath, line: 1, message: failureMessage(cause), cause });
    return file;
  }

  const sources = withoutSecondFiles(listing, refuse);
  const own = sources.flatMap((source) => {
    const kinds = attempt(
      () => kindsFor(source),
      (message) => refuse(source.path, message),
    );
    return kinds?.length ? read(source, kinds, problems) : [];
  });
  // A default holds only the sections that are new, so the lack of the others is no problem.
  const files = withDefaults(own, (source) => read(source, kindsFor(source), []));
  if (!checkFileNames(files, refuse)) return { problems: inOrder(problems), notes: [] };

  const opened = sources.filter(({ stamp }) => stamp !== '');
  const details = detailsOf(filesOf(SITE, files)[0]!, when.today, problems);
  const pictures = new PictureLibrary(await inspectAll(opened));
  const context: Context = {
    files,
    directory: new Directory(files),
    pictures,
    illustrations: sharedIllustrations(pictures, refuse),
    placeholders: placeholdersFor(details),
    pdfs: opened.filter((file) => /\.pdf$/i.test(file.path)),
    uploads: {},
    reopens: details.reopens,
    today: when.today,
    notes: [],
  };
  const content = buildContent(details, context);
  files.forEach(refuseStarterText);
  noteEarlierTitles(context);
  noteHiddenPages(context);
  return { content, context, problems: inOrder(problems), notes: inOrder(context.notes) };
}

/** For an error in a step that looks at many files: the one file without which there is none. */
async function findFailure(
  error: unknown,
  sources: DiskFile[],
  tryWith: (more: FileFailure[]) => Promise<Examined>,
): Promise<FileFailure> {
  const suspects = sources.filter((source) => isMarkdown(source.path));
  // An unpublished version is the likeliest.
  suspects.sort((a, b) => Number(Boolean(b.standsFor)) - Number(Boolean(a.standsFor)));
  for (const source of suspects) {
    const failure = new FileFailure(source, error);
    // It is given twice, so that nothing of the file is read.
    if (await tryWith([failure, failure]).catch(() => undefined)) return failure;
  }
  throw error;
}

/** These are remembered, so that nobody waits for the same version of a file again. */
const timedOut: FileFailure[] = [];

/**
 * Everything that could be read, even if there are problems. `change` alters the list of files.
 * If our own code fails on a file, that is a problem with the file, and the rest are still read.
 */
export async function examineContent(
  folder: string,
  { drafts = false, change = (files: DiskFile[]) => files } = {},
): Promise<Examined> {
  const directory = path.resolve(/*turbopackIgnore: true*/ folder);
  const listing = listFolder(directory);
  if (listing.length === 0) {
    const message = 'This folder is missing or empty. Check the CONTENT_DIR setting.';
    return { problems: [{ file: shownPath(directory), line: 1, message }], notes: [] };
  }

  const sources = change(listing);
  const when = { drafts, today: buildDate() };
  const failures = [...timedOut];
  const tryWith = (more: FileFailure[]): Promise<Examined> =>
    examine(directory, sources, when, [...failures, ...more]);
  for (;;) {
    try {
      return await tryWith([]);
    } catch (error) {
      const failure =
        error instanceof FileFailure ? error : await findFailure(error, sources, tryWith);
      // None of that file was read, so it cannot be the cause.
      if (extentAfter(failures, failure.source) === 'nothing') throw error;
      failures.push(failure);
      if (failure.hasTimedOut) timedOut.push(failure);
    }
  }
}

/** As `examineContent`, but with no content unless it is complete. */
export async function readContent(folder: string, options = { drafts: false }): Promise<Examined> {
  const { content, context, problems, notes } = await examineContent(folder, options);
  if (!content || !context || problems.length > 0) return { problems, notes };
  content.isBeforeLaunch = !isReadyToLaunch(context);
  return { content, context, problems, notes };
}

/** Changes whenever any file does, and at midnight. */
export function contentStamp(folder: string): string {
  return [buildDate(), ...listFolder(folder).map((file) => file.path + file.stamp)].join('\n');
}

let latest: { key: string; examined: Promise<Examined> } | undefined;
let checked: Content | undefined;

/** A build hands over what it has checked. The preview includes drafts, and follows each change. */
export async function loadContent(): Promise<Content> {
  const file = process.env.CHECKED_CONTENT;
  if (file) return (checked ??= deserialize(readFileSync(/*turbopackIgnore: true*/ file)));
  const directory = contentDirectory();
  const drafts = process.env.NODE_ENV === 'development';
  const key = directory + (drafts ? contentStamp(directory) : '');
  if (latest?.key !== key) latest = { key, examined: readContent(directory, { drafts }) };

  const { content, problems } = await latest.examined;
  if (!content) throw new ContentError(problems);
  return content;
}
