/** Works out what putting something back would do to the content folder as it is now. */
import { diffArrays } from 'diff';
import type { Edit } from './changes';
import type { Entry, FileChange } from './history';
import { blobId, differences, digestOf, survey } from './survey';
import type { Website } from './website';

/** `before` is what the folder holds now. */
export interface Step extends FileChange {
  /** The new bytes, where they are in no entry: the file with its later changes kept. */
  merged?: Buffer;
  /** Set if the file was changed again afterwards, and that would be undone too. */
  losesLaterWork?: boolean;
}

interface Replacement {
  from: number;
  to: number;
  lines: string[];
}

/** Read as Latin-1, so that joining them gives back the same bytes. */
const linesOf = (bytes: Buffer): string[] => bytes.toString('latin1').split(/(?<=\n)/);

function replacements(base: string[], changed: string[]): Replacement[] | undefined {
  const parts = diffArrays(base, changed, { maxEditLength: 500 });
  const found: Replacement[] = [];
  let at = 0;
  for (const { added, removed, value } of parts ?? []) {
    if (added || removed) {
      if (found.at(-1)?.to !== at) found.push({ from: at, to: at, lines: [] });
      if (added) found.at(-1)!.lines = value;
      else found.at(-1)!.to += value.length;
    }
    if (!added) at += value.length;
  }
  // Line by line where possible, since neighbouring fields have nothing to do with each other.
  const split = found.flatMap(({ from, to, lines }) =>
    lines.length === to - from
      ? lines.map((line, at) => ({ from: from + at, to: from + at + 1, lines: [line] }))
      : { from, to, lines },
  );
  return parts && split;
}

/** Both sets of changes to `base`. Undefined if they change a line in two ways. */
export function merge(base: Buffer, one: Buffer, other: Buffer): Buffer | undefined {
  const lines = linesOf(base);
  const [first, second] = [one, other].map((bytes) => replacements(lines, linesOf(bytes)));
  if (!first || !second) return undefined;
  const distinct = new Map([...first, ...second].map((each) => [JSON.stringify(each), each]));
  const all = [...distinct.values()].sort((a, b) => b.from - a.from);
  let last = Infinity;
  for (const { from, to, lines: added } of all) {
    if (to > last || from === last) return undefined;
    lines.splice(from, to - from, ...added);
    last = from;
  }
  // A last line with no line ending would run into whatever was added after it.
  if (lines.slice(0, -1).some((line) => !line.endsWith('\n'))) return undefined;
  return Buffer.from(lines.join(''), 'latin1');
}

/** Takes back one entry, keeping later changes to other lines of its files. */
export async function planUndo({ folder, history }: Website, entry: Entry): Promise<Step[]> {
  const now = await survey(folder);
  const steps: Step[] = [];
  for (const { path, before, after } of entry.files) {
    const step: Step = { path, before: now.get(path), after: before };
    if (step.before !== after && step.before !== before) {
      const [base, old] = [await history.bytes(after), await history.bytes(before)];
      const current = /\.md$/i.test(path) && folder.read(path);
      step.merged = base && old && current ? merge(base, old, current) : undefined;
      if (step.merged) step.after = blobId(step.merged);
      else step.losesLaterWork = true;
    }
    if (step.before !== step.after) steps.push(step);
  }
  return steps;
}

/** Every file as it was just after an entry. */
export async function planReturn({ folder, history }: Website, { id }: Entry): Promise<Step[]> {
  const [now, then] = [await survey(folder), await history.listing(id)];
  return differences(now, then).map((path) => ({
    path,
    before: now.get(path),
    after: then.get(path),
  }));
}

/** Sent with the answer to "Are you sure?", so that only what was shown is done. */
export function sealOf(steps: FileChange[]): string {
  return digestOf(new Map(steps.map(({ path, before, after }) => [path, `${before} ${after}`])));
}

/** Undefined if a file has changed since the steps were worked out. */
export async function editsFor(
  { folder, history, changes }: Website,
  steps: Step[],
): Promise<Record<string, Edit> | undefined> {
  const edits: Record<string, Edit> = {};
  for (const { path, before, after, merged } of steps) {
    const current = folder.read(path);
    if ((current && blobId(current)) !== before) return undefined;
    edits[path] = {
      base: changes.keep(current),
      next: changes.keep(merged ?? (await history.bytes(after))),
    };
  }
  return edits;
}
