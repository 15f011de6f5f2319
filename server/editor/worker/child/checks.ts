/** What the real check says of one change, alone and beside the others that are waiting. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { launchChecklists } from '@/lib/content/launch';
import { attempt } from '@/lib/content/problems';
import { encodedText } from '@/lib/content/read/text';
import { PAST_DATES, type ContentFile } from '@/lib/content/resolve/content-file';
import { mentionNote, mentionsOf, type Mention } from '@/lib/content/resolve/leftovers';
import { isMarkdown } from '@/lib/model/content-files';
import { groupBy } from '@/lib/model/entries';
import { contentDirectory } from '@/lib/settings/environment';
import { ContentFolder } from '@/server/editor/files/content-folder';
import type { Checked, Mark } from '@/server/editor/model/checks';
import { markHref } from '@/server/editor/model/hrefs';
import type { Deletion, Needs, Overlay, Work } from '../requests';
import { Editable } from './editable';
import { hrefOfFile, previewOf } from './preview';
import { Reading, withEveryChange } from './reading';
import { withMentionsUpdated } from './renaming';

/** Lines are not compared, since another change may move them. */
function isAmong(marks: Mark[]): (mark: Mark) => boolean {
  const key = ({ path, field, message }: Mark): string => [path, field, message].join();
  const keys = new Set(marks.map(key));
  return (mark) => keys.has(key(mark));
}

/** A problem that another waiting change mends, as a new course does its class's, is left out. */
async function bestReading(
  work: Work,
): Promise<{ reading: Reading; overlay: Overlay; problems: Mark[] }> {
  const reading = await Reading.of(work.own);
  const alone = { reading, overlay: work.own, problems: reading.problems };
  const areOwn = alone.problems.length === (reading.file(work.path)?.ownMistakes ?? 0);
  if (areOwn || Object.keys(work.others).length === 0) return alone;
  const overlay = withEveryChange(work);
  const together = await Reading.of(overlay);
  const problems = alone.problems.filter(isAmong(together.problems));
  const helps = together.examined.context && problems.length < alone.problems.length;
  return helps ? { reading: together, overlay, problems } : alone;
}

function mentionsIn(reading: Reading, path: string): Mention[] {
  const file = reading.file(path);
  return file ? mentionsOf([file], reading.examined.context!) : [];
}

/** A date that has passed is often this year's, typed for next year's. */
function pastDates(reading: Reading, file?: ContentFile): Mark[] {
  if (!file) return [];
  const lists = launchChecklists({ ...reading.examined.context!, files: [file] });
  const items = lists.find(({ heading }) => heading === PAST_DATES)?.items ?? [];
  const more = file.kind.pastDates?.(file, reading.examined.context!.today) ?? [];
  return [...items, ...more].map((item) => reading.mark(item));
}

export async function check(work: Work, heldPictures?: string[]): Promise<Checked> {
  const { reading, overlay, problems } = await bestReading(work);
  const file = reading.file(work.path);
  const mentions = mentionsIn(reading, work.path).map((mention) =>
    reading.mark(mentionNote(mention)),
  );
  const notes = reading.examined.notes.map((note) => reading.mark(note));
  const rendered = heldPictures && (file?.hidden ? await Reading.of(overlay, true) : reading);
  return {
    problems,
    notes: [
      ...notes.filter(({ path }) => path === work.path),
      ...(problems.length > 0 ? [] : pastDates(reading, file)),
    ],
    mentions: groupBy(mentions, markHref).map(([, [first]]) => first!),
    hidden: file?.hidden,
    href: file && !file.hidden ? hrefOfFile(file, reading) : undefined,
    preview: rendered && (await previewOf(work.path, rendered, heldPictures)),
  };
}

async function problemsWith(work: Work, others: string[]): Promise<Mark[]> {
  const overlay = Object.assign({}, ...others.map((path) => work.others[path]), work.own);
  return (await Reading.of(overlay)).problems;
}

/** Takes in another change only if it mends one of the problems that are left. */
async function othersNeeded(work: Work): Promise<Pick<Needs, 'paths' | 'problems'>> {
  const all = Object.keys(work.others);
  const paths: string[] = [];
  let problems = await problemsWith(work, paths);
  let untried = [...all];
  // One reading shows whether any change can help, which saves trying each of them in vain.
  const neverMended = problems.length > 0 && all.length > 1 ? await problemsWith(work, all) : [];

  while (untried.length > 0 && !problems.every(isAmong(neverMended))) {
    const path = untried.shift()!;
    const after = await problemsWith(work, [...paths, path]);
    if (problems.every(isAmong(after))) continue;
    paths.push(path);
    problems = after;
    // The change that was taken in may need one that was passed over.
    untried = all.filter((other) => !paths.includes(other));
  }
  return { paths, problems };
}

/** An upload is looked for by name in the unpublished files, since no published one can know of it. */
function unusedUploads(work: Work): string[] {
  const texts = Object.entries(withEveryChange(work)).flatMap(([path, kept]) =>
    kept && isMarkdown(path) ? encodedText(readFileSync(kept)).raw : [],
  );
  return Object.keys(work.own).filter(
    (path) => !isMarkdown(path) && !texts.some((text) => text.includes(basename(path))),
  );
}

function hasOldText({ path, own }: Work): boolean {
  const versions = [
    own[path] && readFileSync(own[path]),
    new ContentFolder(contentDirectory()).read(path),
  ];
  const [next, live] = versions.map((bytes) => bytes && attempt(() => new Editable(path, bytes)));
  if (!next || !live || !next.isForm) return false;
  const [text, before] = [next, live].map((file) => file.textFrom(file.firstLine).trim());
  const hasNewPdf = Object.entries(next.kind.fields).some(
    ([name, { control }]) =>
      control === 'pdf' && next.values(name).some((pdf) => pdf !== live.values(name)[0]),
  );
  return hasNewPdf && text !== '' && text === before;
}

export async function needs(work: Work): Promise<Needs> {
  return {
    ...(await othersNeeded(work)),
    unused: unusedUploads(work),
    hasOldText: hasOldText(work),
  };
}

export async function deletion({ path }: Work): Promise<Deletion> {
  const { problems } = await Reading.of({ [path]: null });
  if (problems.length === 0) return { links: [], problems };
  const wasThere = isAmong((await Reading.of({})).problems);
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

export async function updateMentions(
  work: Work,
  chosen: string[],
): Promise<Record<string, Buffer>> {
  const reading = await Reading.of(work.own);
  const mentions = mentionsIn(reading, work.path).filter((mention) =>
    chosen.includes(markHref(reading.mark(mentionNote(mention)))),
  );
  const updated = groupBy(mentions, ({ file }) => file).map(([file, own]) => {
    const { path } = file.source;
    return [path, withMentionsUpdated(new Editable(path, reading.bytes(file)), own)];
  });
  return Object.fromEntries(updated);
}
