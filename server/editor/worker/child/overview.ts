/** The content by kind, with what is wrong and what is left to do. */
import { readFileSync } from 'node:fs';
import { KINDS } from '@/lib/content/kinds/all';
import { launchChecklists, type LaunchList } from '@/lib/content/launch';
import { attempt, LIMITS } from '@/lib/content/problems';
import { decode } from '@/lib/content/read/text';
import type { ContentFile } from '@/lib/content/resolve/content-file';
import { STARTABLE } from '@/lib/content/starter';
import { groupBy } from '@/lib/model/entries';
import type { Mark } from '@/server/editor/model/checks';
import type { ListedFile, Overview } from '@/server/editor/model/overview';
import type { Overlay } from '../requests';
import { unlessItFails } from './failures';
import { fileGroupLabel, titleOf } from './names';
import { ContentSnapshot, pathOf } from './snapshot';

const AROUND = 50;

function folded(text: string): string {
  return text.toLowerCase().replaceAll('’', "'");
}

/** Gives true if the title has every word, the best line if the file has them, or else undefined. */
function search(
  file: ContentFile,
  words: string[],
  snapshot: ContentSnapshot,
): Mark | true | undefined {
  if (words.every((word) => folded(titleOf(file)).includes(word))) return true;
  if (file.source.size > LIMITS.markdownBytes) return undefined;
  const text = attempt(() => decode(readFileSync(file.source.absolute), () => {})) ?? '';
  // The notes above the fields, and a field that is not set, say nothing of this file.
  const lines = text.split('\n').map((line) => line.replace(/^# .*|^\w+:\s*$/, ''));
  const counts = lines.map((line) => words.filter((word) => folded(line).includes(word)).length);
  const whole = folded([titleOf(file), ...lines].join('\n'));
  if (!words.every((word) => whole.includes(word))) return undefined;

  const at = counts.indexOf(counts.reduce((most, count) => Math.max(most, count)));
  const field = file.fieldAt(at + 1);
  const typed = lines[at]!;
  // A field is shown by its value, without the name that the file gives it.
  const line = field ? typed.slice(typed.indexOf(':') + 1).trim() : typed;
  const first = Math.max(...words.map((word) => folded(line).indexOf(word)));
  const from = Math.max(0, first - AROUND);
  const to = first + 2 * AROUND;
  const message = `${from > 0 ? '…' : ''}${line.slice(from, to).toWellFormed()}${to < line.length ? '…' : ''}`;
  return snapshot.mark({
    file: file.shownPath,
    line: at + 1,
    field,
    message,
  });
}

function checklistsOf(snapshot: ContentSnapshot, problems: Mark[]): Overview['checklists'] {
  const { context } = snapshot.examined;
  if (!context) return [];
  // A file with a mistake may lack a date that its kind's list of things to do relies on.
  const sound = snapshot.files.filter(
    (file) => !problems.some(({ path }) => path === pathOf(file)),
  );
  const listsFor = (files: ContentFile[]): LaunchList[] => launchChecklists({ ...context, files });
  const canBeListed = (file: ContentFile): boolean =>
    Boolean(unlessItFails(pathOf(file), () => listsFor([file])));
  const lists =
    unlessItFails('the list of things to do', () => listsFor(sound)) ??
    listsFor(sound.filter(canBeListed));
  return lists.map((list) => ({ ...list, items: list.items.map((item) => snapshot.mark(item)) }));
}

export async function overview(overlay: Overlay, sought = ''): Promise<Overview> {
  const snapshot = await ContentSnapshot.of(overlay);
  const { problems } = snapshot;
  const words = folded(sought).match(/\S+/g) ?? [];
  const titles = new Intl.Collator('en-GB', { numeric: true });

  function listed(file: ContentFile): ListedFile | [] {
    const path = pathOf(file);
    const found = words.length === 0 || unlessItFails(path, () => search(file, words, snapshot));
    if (!found) return [];
    return {
      path,
      title: titleOf(file),
      kind: file.kind.name,
      hidden: file.hidden,
      unconfirmed: Boolean(file.fields.unconfirmed),
      mistakes: problems.filter((problem) => problem.path === path).length,
      found: found === true ? undefined : found,
    };
  }

  const fileGroups = groupBy(KINDS, ({ location }) => location).map(([location, kinds]) => ({
    location,
    label: fileGroupLabel(kinds[0]!),
    starts: kinds.filter((kind) => STARTABLE.includes(kind)).map(({ name }) => name),
    files: snapshot.files
      .filter(({ kind }) => kind.location === location)
      .flatMap(listed)
      .sort((a, b) => titles.compare(a.title, b.title)),
  }));

  return { fileGroups, problems, checklists: checklistsOf(snapshot, problems) };
}
