/** Saves what a screen holds, whatever has happened to the file since the screen last saved. */
import type { FieldValues } from '../model/file-form';
import type { Version } from '../model/files';
import type { AutosaveResponse } from '../model/responses';
import type { LastSave } from './changes';
import { merge } from './merge';
import type { OpenFile } from './open-file';

/** What a screen says about itself with each save. */
export interface ScreenState {
  id: string;
  /** Autosaves are numbered from 1, since they may arrive twice or out of order. A button sends 0. */
  count: number;
  /** Values are applied to the version that the screen opened, so typing and undoing changes nothing. */
  opened: Version;
  /** The version that the screen started from, which is null for a page's built-in text. */
  seen: Version;
  /** The published version when the screen opened. */
  published?: Version;
  /** True if the screen has closed, and its device is sending what was left. */
  isLate?: boolean;
}

export type SavedVersion = Pick<AutosaveResponse, 'version' | 'firstLine' | 'notice'>;

/** What is known of a screen before this save. */
type Before = Pick<LastSave, 'version' | 'published' | 'isJoined'> &
  Pick<ScreenState, 'opened' | 'isLate'>;

type Outcome = 'unchanged' | 'saved' | 'rival' | 'joined' | 'begun again' | 'set aside';

const NOTICES: Partial<Record<Outcome, string>> = {
  joined: 'What you typed is kept, and joined with changes that were made on another screen.',
  'begun again':
    'The unpublished changes were discarded while you had this open. All that is on your screen is now kept again.',
  'set aside':
    'This device still held some typing from the changes that were discarded. It is set aside, under Waiting to be published.',
};

/** True if the change that this screen was part of has gone, and nothing was published instead. */
function wasDiscarded(file: OpenFile, { version, published }: Before): boolean {
  const { path, change, edit, editor } = file;
  if (change?.files[path]) return false;
  const discarded = editor.changes.setAside.all().flatMap(({ files }) => files[path] ?? []);
  return (
    edit.base === published ||
    discarded.some(({ base, next }) => base === edit.base && next === version)
  );
}

/** Gives undefined if there is no room for it, because a choice is already waiting. */
function store(file: OpenFile, before: Before, next: string, title: string): Outcome | undefined {
  const { path, change, edit, author } = file;
  const { changes } = file.editor;
  const start = before.version ?? before.opened;
  const asEdit = { [path]: { base: edit.base, next } };
  if (next === start) return 'unchanged';

  if (change?.rival && change.rival.next === start) {
    const isOver = next === change.rival.base || next === edit.next;
    changes.put({ ...change, rival: isOver ? undefined : { ...change.rival, next } });
    return 'rival';
  }
  if (next === edit.next) return 'unchanged';
  if (edit.next === before.version) {
    // The updated mentions would now name a title that the file no longer has.
    if (change && change.title !== title) file.drop(file.updatedMentions.map(([each]) => each));
    file.record(asEdit, { title });
    return 'saved';
  }
  if (wasDiscarded(file, before)) {
    // The words may name a picture that went with the discarded change. Publish drops any that they do not.
    const files = { ...file.setAsideUploads, ...asEdit };
    if (before.isLate) {
      const authors = [{ name: author.name, email: author.email }];
      changes.putAside({ path, title, files, authors }, author);
      return 'set aside';
    }
    file.record(files, { title });
    // What this screen had typed is back, so its author need not be told to fetch it.
    for (const work of changes.setAside.all()) {
      if (work.files[path]?.next === before.version) changes.markTold(work, author);
    }
    return 'begun again';
  }
  // Nobody is asked twice to join the same two screens, or about a screen that has closed.
  if (before.isJoined || before.isLate) {
    const [base, theirs, mine] = [start, edit.next, next].map((each) => changes.bytes(each));
    const joined = base && theirs && merge(base, theirs, mine!);
    if (joined) {
      file.record(
        { [path]: { base: edit.base, next: changes.keep(joined) } },
        { title: change?.title ?? title },
      );
      return 'joined';
    }
  }
  return file.addRival({ base: start, next }, title) ? 'rival' : undefined;
}

/**
 * Saves what a screen holds, or with no screen changes just these fields. Gives undefined if it
 * could not be saved, because two other versions are already waiting for a choice.
 */
export async function save(
  file: OpenFile,
  fieldValues: FieldValues,
  screen?: ScreenState,
): Promise<SavedVersion | undefined> {
  const { path, edit } = file;
  const { changes, worker } = file.editor;
  const from = screen ?? { id: '', count: 0, opened: edit.next, seen: edit.next };
  const published = changes.bytes(edit.base);
  const opened = changes.bytes(from.opened) ?? (await file.bytes()) ?? published!;
  const { bytes, title, firstLine } = await worker.ask(
    'edit',
    path,
    opened,
    fieldValues,
    published,
  );

  // Nothing below awaits, so no other save can come between reading and writing.
  const known = screen && changes.lastSaves.get(screen.id);
  const last = known?.path === path ? known : undefined;
  if (last && from.count > 0 && from.count <= last.count) {
    return { version: last.version, firstLine };
  }
  // The server's own record is trusted first, since a response may never have reached the screen.
  const before: Before = { ...from, version: from.seen, ...last };
  const next = changes.keep(bytes);
  const outcome = store(file, before, next, title);
  if (!outcome) return undefined;

  // A page's built-in text has no version until it is changed.
  const version = before.version === null && next === before.opened ? null : next;
  if (screen) {
    changes.lastSaves.put(screen.id, {
      screen: screen.id,
      path,
      count: Math.max(from.count, last?.count ?? 0),
      version,
      opened: from.opened,
      published: outcome === 'saved' ? file.edit.base : before.published,
      isJoined: outcome === 'joined' || (outcome !== 'saved' && before.isJoined),
      at: Date.now(),
    });
  }
  return { version, firstLine, notice: NOTICES[outcome] };
}
