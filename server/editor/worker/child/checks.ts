/** What the real check says of one change, alone and beside the others that are waiting. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { launchChecklists } from '@/lib/content/launch';
import { attempt } from '@/lib/content/problems';
import { encodedText } from '@/lib/content/read/text';
import { PAST_DATES, type ContentFile } from '@/lib/content/resolve/content-file';
import { mentionNote, mentionsOf, type Mention } from '@/lib/content/resolve/leftovers';
import { groupBy } from '@/lib/model/entries';
import type { CharityEvent } from '@/lib/model/news';
import { contentDirectory } from '@/lib/settings/environment';
import { ContentFolder } from '@/server/editor/files/content-folder';
import type { Checked, Mark } from '@/server/editor/model/checks';
import { markHref } from '@/server/editor/model/hrefs';
import type { Needs, Overlay, Work } from '../requests';
import { Editable } from './editable';
import { hrefOfFile, previewOf } from './preview';
import { Reading, withEveryChange } from './reading';
import { withMentionsUpdated } from './renaming';

/** Not the line, which another file's change may move. */
function isAmong(marks: Mark[]): (mark: Mark) => boolean {
  const key = ({ path, message }: Mark): string => path + message;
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
  const message = 'This day has passed, so the event is in no list.';
  const passed = (file.model as Partial<CharityEvent> | undefined)?.passed;
  const event = passed ? [{ file: file.shownPath, line: file.lineOf('date'), message }] : [];
  return [...items, ...event].map((item) => reading.mark(item));
}

export async function check(work: Work, heldPictures?: string[]): Promise<Checked> {
  const { reading, overlay, problems } = await bestReading(work);
  const file = reading.file(work.path);
  const mentions = mentionsIn(reading, work.path).map((mention) =>
    reading.mark(mentionNote(mention)),
  );
  const notes = reading.examined.notes.map((note) => reading.mark(note));
  const drawn = heldPictures && (file?.hidden ? await Reading.of(overlay, true) : reading);
  return {
    problems,
    notes: [
      ...notes.filter(({ path }) => path === work.path),
      ...(problems.length > 0 ? [] : pastDates(reading, file)),
    ],
    mentions: groupBy(mentions, markHref).map(([, [first]]) => first!),
    hidden: file?.hidden,
    href: file && !file.hidden ? hrefOfFile(file, reading) : undefined,
    preview: drawn && (await previewOf(work.path, drawn, heldPictures)),
  };
}

/** Takes in another change only if it mends one of the problems that are left. */
async function othersNeeded(work: Work): Promise<Pick<Needs, 'paths' | 'problems'>> {
  const problemsWith = async (paths: string[]): Promise<Mark[]> => {
    const overlay = Object.assign({}, ...paths.map((path) => work.others[path]), work.own);
    return (await Reading.of(overlay)).problems;
  };
  const found = { paths: [] as string[], problems: await problemsWith([]) };
  const isMendedBy = (after: Mark[]): boolean => !found.problems.every(isAmong(after));

  async function takeOne(): Promise<boolean> {
    const rest = Object.keys(work.others).filter((path) => !found.paths.includes(path));
    if (rest.length > 1 && !isMendedBy(await problemsWith([...found.paths, ...rest]))) return false;
    for (const path of rest) {
      const paths = [...found.paths, path];
      const problems = await problemsWith(paths);
      if (isMendedBy(problems)) return Boolean(Object.assign(found, { paths, problems }));
    }
    return false;
  }
  while (found.problems.length > 0 && (await takeOne()));
  return found;
}

/** By its name, in any file that is waiting. Nothing published can know of it yet. */
function unusedUploads(work: Work): string[] {
  const isText = (path: string): boolean => /\.md$/i.test(path);
  const texts = Object.entries(withEveryChange(work)).flatMap(([path, kept]) =>
    kept && isText(path) ? encodedText(readFileSync(kept)).raw : [],
  );
  return Object.keys(work.own).filter(
    (path) => !isText(path) && !texts.some((text) => text.includes(basename(path))),
  );
}

function hasOldText({ path, own }: Work): boolean {
  const versions = [
    own[path] && readFileSync(own[path]),
    new ContentFolder(contentDirectory()).read(path),
  ];
  const [next, live] = versions.map(
    (bytes) => bytes && attempt(() => new Editable(path, bytes), String),
  );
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

export async function linksTo({ path, own }: Work): Promise<Mark[]> {
  const wasThere = isAmong((await Reading.of(own)).problems);
  const { problems } = await Reading.of({ ...own, [path]: null });
  const links = groupBy(
    problems.filter((mark) => !wasThere(mark)),
    markHref,
  );
  // The check's own words would say that it does not exist.
  return links.map(([, [mark]]) => ({
    ...mark!,
    message: mark!.field ? 'Names it.' : 'Links to it.',
  }));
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
