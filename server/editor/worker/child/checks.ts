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
import { leaveBehind } from '@/server/editor/changes/leave-behind';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { isAmong, type CheckResult, type Mark } from '@/server/editor/model/checks';
import { markHref } from '@/server/editor/model/hrefs';
import type {
  CheckedTogether,
  Deletion,
  Overlay,
  PendingChanges,
  PublishRequirements,
} from '../requests';
import { EditableFile } from './editable-file';
import { mentionMarks } from './mentions';
import { hrefOfFile, previewOf } from './preview';
import { hasOnlyOwnMistakes, publishable, type Publishable } from './publishable';
import { ContentSnapshot, withEveryChange } from './snapshot';

/** The content with this change, and with the other waiting changes at `paths`. */
interface Together extends Publishable {
  paths: string[];
}

async function together(pending: PendingChanges, paths: string[]): Promise<Together> {
  const edits = Object.assign({}, ...paths.map((path) => pending.others[path]), pending.own);
  return { ...(await publishable(edits, pending.path)), paths };
}

/**
 * Takes in another waiting change only if it mends one of the problems that are left, as a new
 * course does its class's. So a mistake in any other change is never seen from here.
 */
async function withOthersNeeded(pending: PendingChanges): Promise<Together> {
  const all = Object.keys(pending.others);
  let best = await together(pending, []);
  if (all.length === 0 || hasOnlyOwnMistakes(best.snapshot, pending.path)) return best;
  // One reading shows whether any change can help, which saves trying each of them in vain.
  const neverMended = all.length > 1 ? (await together(pending, all)).snapshot.problems : [];

  let untried = [...all];
  while (untried.length > 0 && !best.snapshot.problems.every(isAmong(neverMended))) {
    const path = untried.shift()!;
    const tried = await together(pending, [...best.paths, path]);
    // The check forgives every link to a file that it cannot read, which mends nothing.
    if (tried.snapshot.file(path)?.readable === false) continue;
    if (best.snapshot.problems.every(isAmong(tried.snapshot.problems))) continue;
    best = tried;
    // The change that was taken in may need one that was passed over.
    untried = all.filter((other) => !tried.paths.includes(other));
  }
  return best;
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
  const { snapshot, overlay, behind } = await withOthersNeeded(pending);
  const { problems } = snapshot;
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
    // Updating a mention in a file that stays behind would bring its mistake into this change.
    mentions: mentionMarks(snapshot, pending.path).filter(({ path }) => !behind.includes(path)),
    hidden: file?.hidden,
    href: file && !file.hidden ? hrefOfFile(file, snapshot) : undefined,
    preview: rendered && (await previewOf(pending.path, rendered, heldPictures)),
  };
}

/** An upload is looked for by name in the unpublished files, since no published one can know of it. */
function unusedUploads(pending: PendingChanges): string[] {
  // No page names a shared drawing's new picture. The layouts find it.
  if (!isMarkdown(pending.path)) return [];
  const texts = Object.entries(withEveryChange(pending)).flatMap(([path, kept]) =>
    kept && isMarkdown(path) ? encodedText(readFileSync(kept)).raw : [],
  );
  const isNamed = (path: string): boolean =>
    ['NFC', 'NFD'].some((form) =>
      texts.some((text) => text.includes(basename(path).normalize(form))),
    );
  return Object.keys(pending.own).filter((path) => !isMarkdown(path) && !isNamed(path));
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
  const { paths, snapshot } = await withOthersNeeded(pending);
  return {
    paths,
    problems: snapshot.problems,
    unused: unusedUploads(pending),
    hasOldText: hasOldText(pending),
  };
}

export async function checkTogether(
  changes: Record<string, Overlay>,
  everyChange: Overlay,
): Promise<CheckedTogether> {
  const each = Object.entries(changes).map(([path, own]) => ({
    path,
    own,
    others: { everyChange },
  }));
  const withOldText = each.filter(hasOldText).map(({ path }) => path);
  const paths = Object.keys(changes).filter((path) => !withOldText.includes(path));
  const found = await leaveBehind(paths, async (behind) => {
    const going = paths.filter((path) => !behind.includes(path)).map((path) => changes[path]);
    return (await publishable(Object.assign({}, ...going))).snapshot.problems;
  });
  const hasUploads = ({ own }: PendingChanges): boolean => !Object.keys(own).every(isMarkdown);
  return { ...found, withOldText, unused: each.filter(hasUploads).flatMap(unusedUploads) };
}

export async function deletion({ path }: PendingChanges): Promise<Deletion> {
  const { problems } = (await publishable({ [path]: null }, path)).snapshot;
  if (problems.length === 0) return { links: [], problems };
  const wasThere = isAmong((await publishable({}, path)).snapshot.problems);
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
