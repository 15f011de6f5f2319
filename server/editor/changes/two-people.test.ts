/** Two people work on one page, with a poor signal, in any order. */
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { emptyFolder, folderWith, page } from '@/lib/content/test-support/folder';
import { ContentFolder } from '../files/content-folder';
import { rebaseChanges } from '../publishing/rebase-changes';
import { EditableFile } from '../worker/child/editable-file';
import { edit } from '../worker/child/forms';
import { Changes } from './changes';
import { bringBack, choicesIn, resolveConflict } from './conflicts';
import { OpenFile } from './open-file';
import { save } from './save';

const PATH = 'pages/more.md';
const START = page('First.\n\nLast.', { title: 'More' });
/** A line counts only while it is still a paragraph of its own. */
const typedIn = (text) => String(text).match(/(?<=\n\n)Typed \d+\.(?=\n\n|\n?$)/g) ?? [];

/** The server's real parts, and what each person's browser would do. */
function startOffice(content) {
  writeFileSync(join(content, PATH), START);
  const changes = new Changes(emptyFolder());
  const editor = {
    changes,
    folder: new ContentFolder(content),
    worker: { ask: (_name, ...args) => edit(...args) },
    publisher: { latestFor: () => undefined },
  };
  const typed = [];
  /** The lines that somebody chose to let go. */
  const given = new Set();
  const giveUp = (...versions) =>
    versions.flatMap((each) => typedIn(changes.bytes(each))).forEach((line) => given.add(line));

  const people = ['Jo', 'Sam'].map((name) => {
    const file = new OpenFile(editor, PATH, { name, email: `${name}@example.org` });
    const unsent = new Map();
    let screen;

    async function send({ body, ...state }, signal = 'good') {
      if (signal === 'no request') return;
      const before = changes.setAside.all().length;
      const saved = await save(file, { body: [body] }, state);
      // What is left over from a discarded change goes the same way.
      if (changes.setAside.all().length > before) giveUp(saved.version);
      if (saved && signal === 'good') unsent.delete(state.id);
    }

    async function open() {
      screen = undefined;
      if (file.conflict) return;
      for (const left of [...unsent.values()]) await send({ ...left, isLate: true });
      if (file.conflict) return;
      const { base, next } = file.edit;
      const form = new EditableFile(PATH, changes.bytes(next));
      const body = form.textFrom(form.firstLine);
      screen = { id: randomUUID(), count: 0, opened: next, seen: next, published: base, body };
    }

    return {
      file,
      unsent,
      open,
      async type({ at, signal }) {
        if (!screen) await open();
        if (!screen) return;
        typed.push(`Typed ${typed.length}.`);
        const paragraphs = screen.body.trimEnd().split('\n\n');
        paragraphs.splice(at > 3 ? paragraphs.length : at, 0, typed.at(-1));
        screen = { ...screen, count: screen.count + 1, body: paragraphs.join('\n\n') };
        unsent.set(screen.id, screen);
        await send(screen, signal);
      },
      async close({ signal }) {
        // A beacon has no response.
        if (unsent.has(screen?.id) && signal !== 'no request') await send(screen, 'no response');
        screen = undefined;
      },
      async choose({ at }) {
        const { conflict } = file;
        if (!conflict) return;
        const choices = [...choicesIn(file, conflict).keys()];
        const choice = choices[at > 3 ? 0 : at % choices.length];
        if (choice !== 'both') giveUp(choice.startsWith('mine') ? conflict.theirs : conflict.mine);
        expect(await resolveConflict(file, conflict, choice)).toBeDefined();
      },
      discard() {
        if (file.change) giveUp(file.edit.next, file.change.rival?.next ?? null);
        file.discard();
      },
      bringBack() {
        const [work] = changes.setAside
          .all()
          .sort((a, b) => (a.files[PATH].next < b.files[PATH].next ? -1 : 1));
        if (work) bringBack(file, work);
      },
      publish() {
        const { change, conflict } = file;
        if (!change || conflict) return;
        writeFileSync(join(content, PATH), changes.bytes(file.edit.next));
        rebaseChanges(changes, { changes: [change] }, []);
      },
    };
  });
  return { changes, people, typed, given };
}

const steps = (actions) =>
  fc.array(
    fc.record({
      who: fc.nat(1),
      action: fc.constantFrom('type', 'type', 'type', 'open', 'close', ...actions),
      at: fc.nat(7),
      signal: fc.constantFrom('good', 'good', 'no request', 'no response'),
    }),
    { minLength: 4, maxLength: 16, size: 'max' },
  );

/** Plays the steps. Then each person opens the page, and keeps both wherever that is offered. */
async function play(content, played) {
  const office = startOffice(content);
  const { people, changes } = office;
  for (const step of played) await people[step.who][step.action](step);
  const [{ file }] = people;
  while (file.conflict || people.some(({ unsent }) => unsent.size > 0)) {
    for (const person of people) {
      await person.choose({ at: 7 });
      await person.open();
    }
  }
  const setAside = changes.setAside.all().map(({ files }) => changes.bytes(files[PATH].next));
  return { ...office, kept: typedIn(await file.bytes()), setAside: setAside.flatMap(typedIn) };
}

test('no typed line vanishes unless someone chose that, and then it can be brought back', async () => {
  const content = folderWith({});
  await fc.assert(
    fc.asyncProperty(steps(['choose', 'discard', 'bringBack', 'publish']), async (played) => {
      const { typed, kept, given, setAside } = await play(content, played);
      const missing = typed.filter((line) => !kept.includes(line));
      expect(missing.filter((line) => !given.has(line))).toEqual([]);
      expect(missing.filter((line) => !setAside.includes(line))).toEqual([]);
    }),
    { seed: 22, numRuns: 60 },
  );
}, 120_000);

test('people who only add lines, and always keep both, end with each line once', async () => {
  const content = folderWith({});
  const keepingBoth = steps(['choose', 'publish']).map((played) =>
    played.map((step) => (step.action === 'choose' ? { ...step, at: 7 } : step)),
  );
  await fc.assert(
    fc.asyncProperty(keepingBoth, async (played) => {
      const { typed, kept } = await play(content, played);
      expect(kept.sort()).toEqual(typed.sort());
    }),
    { seed: 22, numRuns: 30 },
  );
}, 120_000);
