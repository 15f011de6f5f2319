/**
 * Keeps a restore, or older work, from bringing back a learner's story or photo. Nothing records
 * why one was taken down, so each is treated as if the learner had withdrawn their consent.
 */
import { posix } from 'node:path';
import { visit } from 'unist-util-visit';
import { STORY } from '@/lib/content/kinds/news';
import { decoded } from '@/lib/content/read/files';
import { filesOf, type ContentFile } from '@/lib/content/resolve/content-file';
import { isMarkdown } from '@/lib/model/content-files';
import { contentDirectory } from '@/lib/settings/environment';
import { ContentFolder } from '@/server/editor/files/content-folder';
import type { Mark } from '@/server/editor/model/checks';
import type { LeftFile } from '@/server/editor/model/consent';
import { titleFromPath } from '@/server/editor/model/differences';
import type { ConflictVersions, Overlay, StoryVersion } from '../requests';
import { EditableFile } from './editable-file';
import { titleOf } from './names';
import { readVersion } from './read-version';
import { ContentSnapshot } from './snapshot';

const WHY = {
  deleted: 'This story has been deleted since.',
  hidden: 'This story has been hidden since.',
  withdrawn: 'The learner’s consent has been taken off this story since.',
  changed: 'The date of the learner’s consent has changed since.',
  photo: 'This photo is from a story, and is no longer on the website.',
  showsPhoto: 'It would show a photo from a story, which is no longer on the website.',
  needed: 'A file that is left as it is uses this picture.',
  needs: 'It would link to, or use, something that is not being put back.',
};

/** A restore is how a file that breaks the loader is mended, so such a file must not stop it. */
function read(path: string, absolute: string): ContentFile | undefined {
  try {
    return readVersion(path, absolute);
  } catch {
    return readVersion(path, absolute, 'fields');
  }
}

/** A picture can be named with or without its folder, so only the last part is compared. */
function pictureName(path: string): string {
  return posix.basename(decoded(path).replaceAll('\\', '/')).normalize('NFC').toLowerCase();
}

/** The site's own illustrations are of nobody, so they are left out. */
function photosIn(file: ContentFile | undefined): string[] {
  if (!file) return [];
  const typed = Object.entries(file.kind.fields)
    .filter(([, { control }]) => control === 'picture')
    .map(([name]) => String(file.fields[name] ?? ''));
  visit(file.tree, 'image', ({ url }) => void typed.push(url));
  return typed.filter((path) => path && !/^illustrations\//i.test(path)).map(pictureName);
}

/** Says why a story may not go from its present version to a restored one, if it may not. */
function whyStoryStays(
  present: ContentFile | undefined,
  restored: ContentFile,
): string | undefined {
  const then = filesOf(STORY, [restored])[0]?.fields;
  if (!then) return undefined;
  const now = present && filesOf(STORY, [present])[0]?.fields;
  if (!now) return WHY.deleted;
  if (!then.consent_given) return undefined;
  if (!now.consent_given) return WHY.withdrawn;
  if (now.draft && !then.draft) return WHY.hidden;
  return now.consent_given.iso === then.consent_given.iso ? undefined : WHY.changed;
}

/** The photos that a story has ever had, and that no page shows now. */
async function withdrawnPhotos(stories: StoryVersion[]): Promise<Set<string>> {
  const { files } = await ContentSnapshot.of({});
  const shown = new Set(files.filter(({ hidden }) => !hidden).flatMap(photosIn));
  const photos = stories.flatMap(({ path, kept }) => photosIn(read(path, kept)));
  return new Set(photos.filter((photo) => !shown.has(photo)));
}

function presentVersion(path: string): ContentFile | undefined {
  const folder = new ContentFolder(contentDirectory());
  return folder.read(path) && read(path, folder.locate(path));
}

function whyFileStays(path: string, kept: string, withdrawn: Set<string>): string | undefined {
  const restored = read(path, kept);
  if (!restored) return withdrawn.has(pictureName(path)) ? WHY.photo : undefined;
  const present = presentVersion(path);
  // A hidden file may keep a photo that it has now, as long as it stays hidden.
  const mayKeep = restored.hidden ? photosIn(present) : [];
  const showsPhoto = photosIn(restored).some(
    (photo) => withdrawn.has(photo) && !mayKeep.includes(photo),
  );
  return whyStoryStays(present, restored) ?? (showsPhoto ? WHY.showsPhoto : undefined);
}

/** Adds to `left` whatever would fail the check without those files, so that the rest can be published. */
async function leaveDependants(restore: Overlay, left: Map<string, string>): Promise<void> {
  const keyOf = ({ path, message }: Mark): string => `${path} ${message}`;
  const wasThere = new Set((await ContentSnapshot.of(restore)).problems.map(keyOf));
  let count = 0;
  while (count < left.size) {
    count = left.size;
    const needed = [...left.keys()].flatMap((path) => photosIn(presentVersion(path)));
    for (const [path, kept] of Object.entries(restore)) {
      if (!kept && !isMarkdown(path) && needed.includes(pictureName(path)))
        left.set(path, WHY.needed);
    }
    const rest = Object.fromEntries(Object.entries(restore).filter(([path]) => !left.has(path)));
    for (const problem of (await ContentSnapshot.of(rest)).problems) {
      if (Object.hasOwn(rest, problem.path) && !wasThere.has(keyOf(problem)))
        left.set(problem.path, WHY.needs);
    }
  }
}

/** `stories` are all the versions of every story that the history holds. */
export async function leftForConsent(
  restore: Overlay,
  stories: StoryVersion[],
): Promise<LeftFile[]> {
  const withdrawn = await withdrawnPhotos(stories);
  const left = new Map<string, string>();
  for (const [path, kept] of Object.entries(restore)) {
    const why = kept && whyFileStays(path, kept, withdrawn);
    if (why) left.set(path, why);
  }
  if (left.size > 0) await leaveDependants(restore, left);
  return [...left].map(([path, why]) => {
    const kept = restore[path];
    const file = presentVersion(path) ?? (kept ? read(path, kept) : undefined);
    return { path, title: file ? titleOf(file) : titleFromPath(path), why };
  });
}

export async function withoutOldConsent(
  path: string,
  { base, theirs, chosen }: ConflictVersions,
): Promise<Buffer> {
  function isShown(bytes: Buffer | undefined): boolean {
    const story = bytes && new EditableFile(path, bytes);
    return Boolean(story?.values('consent_given').length && !story.values('draft').length);
  }
  const isBack = isShown(base) && !isShown(theirs) && isShown(chosen);
  return isBack ? new EditableFile(path, chosen).with({ consent_given: [''] }) : chosen;
}
