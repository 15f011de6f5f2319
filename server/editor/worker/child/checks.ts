/** What the real check says of one change, alone and beside the others that are waiting. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { launchChecklists } from '@/lib/content/launch';
import { attempt, involves } from '@/lib/content/problems';
import { encodedText } from '@/lib/content/read/text';
import { aboutField, PAST_DATES, type ContentFile } from '@/lib/content/resolve/content-file';
import { isMarkdown } from '@/lib/model/content-files';
import { groupBy } from '@/lib/model/entries';
import { contentDirectory } from '@/lib/settings/environment';
import { ContentFolder } from '@/server/editor/files/content-folder';
import type { CheckResult, Mark } from '@/server/editor/model/checks';
import { markHref } from '@/server/editor/model/hrefs';
import type { Deletion, Overlay, PendingChanges, PublishRequirements } from '../requests';
import { EditableFile } from './editable-file';
import { mentionMarks } from './mentions';
import { hrefOfFile, previewOf } from './preview';
import { ContentSnapshot, withEveryChange } from './snapshot';

/** Lines are not compared, since another change may move them. */
function isAmong(marks: Mark[]): (mark: Mark) => boolean {
  const key = ({ path, field, message }: Mark): string => [path, field, message].join();
  const keys = new Set(marks.map(key));
  return (mark) => keys.has(key(mark));
}

/** A problem that another waiting change mends, as a new course does its class's, is left out. */
async function bestSnapshot(
  pending: PendingChanges,
): Promise<{ snapshot: ContentSnapshot; overlay: Overlay; problems: Mark[] }> {
  const snapshot = await ContentSnapshot.of(pending.own);
  const alone = { snapshot, overlay: pending.own, problems: snapshot.problems };
  const areOwn = alone.problems.length === (snapshot.file(pending.path)?.ownMistakes ?? 0);
  if (areOwn || Object.keys(pending.others).length === 0) return alone;
  const overlay = withEveryChange(pending);
  const together = await ContentSnapshot.of(overlay);
  const problems = alone.problems.filter(isAmong(together.problems));
  const helps = together.examined.context && problems.length < alone.problems.length;
  return helps ? { snapshot: together, overlay, problems } : alone;
}

/** A date that has passed is often this year's, typed for next year's. */
function pastDates(snapshot: ContentSnapshot, file?: ContentFile): Mark[] {
  if (!file) return [];
  const lists = launchChecklists({ ...snapshot.examined.context!, files: [file] });
  const items = lists.find(({ heading }) => heading === PAST_DATES)?.items ?? [];
  const more = file.kind.pastDates?.(file, snapshot.examined.context!.today) ?? [];
  return [...items, ...more].map((item) => snapshot.mark(item));
}

/** The check reports a shared title in just one of the two files, but it is the open one's to mend. */
function withClashOnTitle(problems: Mark[], snapshot: ContentSnapshot, file?: ContentFile): Mark[] {
  if (!file?.kind.fields.title) return problems;
  const clashes = snapshot.examined.problems.filter(
    (problem) =>
      problem.field === 'title' &&
      problem.file !== file.shownPath &&
      involves(problem, file.shownPath),
  );
  const isClash = isAmong(clashes.map((problem) => snapshot.mark(problem)));
  const onTitle = (other: Mark): Mark =>
    snapshot.mark(aboutField(file, 'title', `${other.title} has that name. Choose another.`));
  return problems.map((mark) => (isClash(mark) ? onTitle(mark) : mark));
}

export async function check(
  pending: PendingChanges,
  heldPictures?: string[],
): Promise<CheckResult> {
  const { snapshot, overlay, problems } = await bestSnapshot(pending);
  const file = snapshot.file(pending.path);
  const notes = snapshot.examined.notes.map((note) => snapshot.mark(note));
  const rendered =
    heldPictures && (file?.hidden ? await ContentSnapshot.of(overlay, true) : snapshot);
  return {
    problems: withClashOnTitle(problems, snapshot, file),
    notes: [
      ...notes.filter(({ path }) => path === pending.path),
      ...(problems.length > 0 ? [] : pastDates(snapshot, file)),
    ],
    mentions: mentionMarks(snapshot, pending.path),
    hidden: file?.hidden,
    href: file && !file.hidden ? hrefOfFile(file, snapshot) : undefined,
    preview: rendered && (await previewOf(pending.path, rendered, heldPictures)),
  };
}

async function problemsWith(pending: PendingChanges, others: string[]): Promise<Mark[]> {
  const overlay = Object.assign({}, ...others.map((path) => pending.others[path]), pending.own);
  return (await ContentSnapshot.of(overlay)).problems;
}

/** Takes in another change only if it mends one of the problems that are left. */
async function othersNeeded(
  pending: PendingChanges,
): Promise<Pick<PublishRequirements, 'paths' | 'problems'>> {
  const all = Object.keys(pending.others);
  const paths: string[] = [];
  let problems = await problemsWith(pending, paths);
  let untried = [...all];
  // One reading shows whether any change can help, which saves trying each of them in vain.
  const neverMended = problems.length > 0 && all.length > 1 ? await problemsWith(pending, all) : [];

  while (untried.length > 0 && !problems.every(isAmong(neverMended))) {
    const path = untried.shift()!;
    const after = await problemsWith(pending, [...paths, path]);
    if (problems.every(isAmong(after))) continue;
    paths.push(path);
    problems = after;
    // The change that was taken in may need one that was passed over.
    untried = all.filter((other) => !paths.includes(other));
  }
  return { paths, problems };
}

/** An upload is looked for by name in the unpublished files, since no published one can know of it. */
function unusedUploads(pending: PendingChanges): string[] {
  const texts = Object.entries(withEveryChange(pending)).flatMap(([path, kept]) =>
    kept && isMarkdown(path) ? encodedText(readFileSync(kept)).raw.normalize() : [],
  );
  return Object.keys(pending.own).filter(
    (path) => !isMarkdown(path) && !texts.some((text) => text.includes(basename(path).normalize())),
  );
}

function hasOldText({ path, own }: PendingChanges): boolean {
  const versions = [
    own[path] && readFileSync(own[path]),
    new ContentFolder(contentDirectory()).read(path),
  ];
  const [next, live] = versions.map(
    (bytes) => bytes && attempt(() => new EditableFile(path, bytes)),
  );
  if (!next || !live || !next.isForm) return false;
  const [text, before] = [next, live].map((file) => file.textFrom(file.firstLine).trim());
  const hasNewPdf = Object.entries(next.kind.fields).some(
    ([name, { control }]) =>
      control === 'pdf' && next.values(name).some((pdf) => pdf !== live.values(name)[0]),
  );
  return hasNewPdf && text !== '' && text === before;
}

export async function needs(pending: PendingChanges): Promise<PublishRequirements> {
  return {
    ...(await othersNeeded(pending)),
    unused: unusedUploads(pending),
    hasOldText: hasOldText(pending),
  };
}

export async function deletion({ path }: PendingChanges): Promise<Deletion> {
  const { problems } = await ContentSnapshot.of({ [path]: null });
  if (problems.length === 0) return { links: [], problems };
  const wasThere = isAmong((await ContentSnapshot.of({})).problems);
  const broken = groupBy(
    problems.filter((mark) => !wasThere(mark)),
    markHref,
  );
  // The check's own words would say that the file does not exist.
  const links = broken.map(([, [mark]]) => ({
    ...mark!,
    message: mark!.field ? 'Names it.' : 'Links to it.',
  }));
  return { links, problems };
}
