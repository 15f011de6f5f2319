/** Choosing between two versions of a file, and bringing back one that was not chosen. */
import { isDeepStrictEqual } from 'node:util';
import { locationOf } from '@/lib/model/locations';
import type { Version } from '../model/files';
import { uploadsIn, type Author, type Change, type SetAside } from './changes';
import { merge } from './merge';
import type { Conflict, OpenFile } from './open-file';

export type Choice = 'both' | 'mine wins' | 'theirs wins' | 'mine' | 'theirs';

/** The side that loses some or all of its changes. */
const LOSER: Record<Choice, 'mine' | 'theirs' | undefined> = {
  both: undefined,
  'mine wins': 'theirs',
  'theirs wins': 'mine',
  mine: 'theirs',
  theirs: 'mine',
};

/** The file that each choice would give. Undefined is a file that was deleted. */
export function choicesIn(
  { editor }: OpenFile,
  conflict: Conflict,
): Map<Choice, Buffer | undefined> {
  const versions = [conflict.base, conflict.theirs, conflict.mine];
  const [base, theirs, mine] = versions.map((version) => editor.changes.bytes(version));
  const choices = new Map<Choice, Buffer | undefined>();
  if (base && theirs && mine) {
    const both = merge(base, theirs, mine);
    const partly: [Choice, Buffer | undefined][] = [
      ['mine wins', merge(base, mine, theirs, true)],
      ['theirs wins', merge(base, theirs, mine, true)],
    ];
    const isThird = (bytes?: Buffer): boolean =>
      Boolean(bytes) && ![theirs, mine].some((side) => isSameText(side, bytes!));
    if (both) choices.set('both', both);
    else for (const [choice, bytes] of partly) if (isThird(bytes)) choices.set(choice, bytes);
  }
  return choices.set('mine', mine).set('theirs', theirs);
}

/** A join may add a line ending to the last line. */
function isSameText(one: Buffer, other: Buffer): boolean {
  return one.toString('latin1').trimEnd() === other.toString('latin1').trimEnd();
}

/** `others` are the files that go with the version that lost. */
function setLoserAside(
  file: OpenFile,
  conflict: Conflict,
  loser: 'mine' | 'theirs',
  others: Change['files'],
): void {
  const { path, title, authors, rival } = file.change!;
  const files = { ...others, [path]: { base: conflict.base, next: conflict[loser] } };
  const whose = rival ? { mine: [rival.author], theirs: authors } : { mine: authors, theirs: [] };
  file.editor.changes.putAside({ path, title, files, authors: whose[loser] }, file.author);
}

/** The screens that hold these versions may still be open, and what they type next is joined too. */
function markJoined({ editor: { changes }, path }: OpenFile, versions: Version[]): void {
  for (const last of changes.lastSaves.all()) {
    if (last.path === path && versions.includes(last.version)) {
      changes.lastSaves.put(last.screen, { ...last, isJoined: true });
    }
  }
}

/** Whose words are in the change, once the choice is made. */
function authorsAfter({ authors, rival }: Change, choice: Choice): Author[] {
  if (!rival || choice === 'theirs') return authors;
  const others = authors.filter(({ email }) => email !== rival.author.email);
  return choice === 'mine' ? [rival.author] : [...others, rival.author];
}

/** Older work must not bring back a story that has been taken down since that work began. */
async function respectingConsent(
  { editor: { changes, worker }, path }: OpenFile,
  { base, theirs }: Conflict,
  chosen: Buffer,
): Promise<Buffer> {
  if (locationOf(path) !== 'stories') return chosen;
  const versions = { base: changes.bytes(base), theirs: changes.bytes(theirs), chosen };
  return worker.ask('withoutOldConsent', path, versions);
}

/** Gives undefined if that is not one of the choices, or if either version has changed meanwhile. */
export async function resolveConflict(
  file: OpenFile,
  conflict: Conflict,
  choice: Choice,
): Promise<{ needsConsent: boolean } | undefined> {
  const { changes, worker } = file.editor;
  const choices = choicesIn(file, conflict);
  if (!choices.has(choice)) return undefined;
  const chosen = choices.get(choice);
  const bytes = chosen && (await respectingConsent(file, conflict, chosen));
  const edited = bytes && (await worker.ask('edit', file.path, bytes, {}));

  // Nothing below awaits, so no save can come between reading and writing.
  if (!isDeepStrictEqual(file.conflict, conflict)) return undefined;
  const change = file.change!;
  const { rival } = change;
  if (!rival && choice === 'theirs') {
    file.discard();
    return { needsConsent: false };
  }

  const title = edited?.title ?? change.title;
  // These would name a title that the file no longer has.
  const mentions = title === change.title ? [] : file.updatedMentions;
  const loser = LOSER[choice];
  const others = { ...uploadsIn(change.files), ...Object.fromEntries(mentions) };
  if (loser) setLoserAside(file, conflict, loser, others);
  else markJoined(file, [conflict.mine, conflict.theirs]);
  const base = rival ? file.edit.base : conflict.theirs;
  changes.put({
    ...change,
    title,
    files: { ...change.files, [file.path]: { base, next: changes.keep(bytes) } },
    authors: authorsAfter(change, choice),
    rival: undefined,
    at: Date.now(),
  });
  file.drop(mentions.map(([path]) => path));
  return { needsConsent: !isDeepStrictEqual(bytes, chosen) };
}

/** Gives false if a choice between two other versions must be made first. */
export function bringBack(file: OpenFile, work: SetAside): boolean {
  if (file.conflict) return false;
  const { [file.path]: edit, ...rest } = work.files;
  const { title, authors } = work;
  const author = authors.at(-1) ?? file.author;
  if (edit && edit.next !== file.edit.next) {
    const isOnTop = edit.base === file.edit.next;
    if (!isOnTop) file.addRival(edit, title, author);
    else file.record({ [file.path]: { ...file.edit, next: edit.next } }, { title }, author);
  }
  // Its uploads and updated mentions come too, unless they have been published since.
  const { changes, folder } = file.editor;
  const others = Object.fromEntries(
    Object.entries(rest).filter(([path, { next }]) => folder.version(path) !== next),
  );
  const change = file.change ?? {
    path: file.path,
    title,
    files: {},
    authors: [author],
    at: Date.now(),
  };
  changes.put({ ...change, files: { ...others, ...change.files } });
  changes.setAside.delete(work.id);
  return true;
}
