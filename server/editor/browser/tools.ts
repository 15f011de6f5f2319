/** What each button above the text does to it. */
import { undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';

const LINE_MARK = /^(#{1,6} +|[-*] +|\d+[.)] +)?/;
const TABLE = '| Heading | Heading |\n| --- | --- |\n| Words | Words |\n| Words | Words |';

/** Gives each chosen line this mark, or takes it off if they all have it. */
function markLines(view: EditorView, markFor: (count: number) => string): void {
  const { state } = view;
  const { from, to } = state.selection.main;
  const first = state.doc.lineAt(from).number;
  const last = state.doc.lineAt(Math.max(from, to - 1)).number;
  const all = Array.from({ length: last - first + 1 }, (_, at) => state.doc.line(first + at));
  const lines = all.filter(({ text }) => text.trim() || all.length === 1);
  const had = lines.map(({ text }) => LINE_MARK.exec(text)![0]);
  const isOn = had.every((mark) => mark.replace(/\d+/, '1') === markFor(1));
  const changes = state.changes(
    lines.map((line, at) => ({
      from: line.from,
      to: line.from + had[at]!.length,
      insert: isOn ? '' : markFor(at + 1),
    })),
  );
  view.dispatch({ changes, selection: state.selection.map(changes, 1) });
}

export function chosenWords({ state }: EditorView): string {
  return state.sliceDoc(state.selection.main.from, state.selection.main.to);
}

/** A double click takes in the space after a word, which must stay outside the marks. */
function withoutSpaces(view: EditorView): { from: number; to: number } {
  const { from } = view.state.selection.main;
  const words = chosenWords(view);
  const start = from + words.length - words.trimStart().length;
  return { from: start, to: start + words.trim().length };
}

function bold(view: EditorView): void {
  const { state } = view;
  const { from, to } =
    (state.selection.main.empty && state.wordAt(state.selection.main.from)) || withoutSpaces(view);
  const isOn = state.sliceDoc(Math.max(0, from - 2), from) + state.sliceDoc(to, to + 2) === '****';
  const shift = isOn ? -2 : 2;
  view.dispatch({
    changes: isOn
      ? [
          { from: from - 2, to: from },
          { from: to, to: to + 2 },
        ]
      : [
          { from, insert: '**' },
          { from: to, insert: '**' },
        ],
    selection: { anchor: from + shift, head: to + shift },
  });
}

/** Replaces the selection, with a blank line on each side. */
export function insertBlock(view: EditorView, text: string): void {
  const { state } = view;
  const { from, to } = state.selection.main;
  const before =
    from === 0 ? 2 : /\n*$/.exec(state.sliceDoc(Math.max(0, from - 2), from))![0].length;
  const rest = state.sliceDoc(to, to + 2);
  // The text ends with just one line break.
  const after = /^\n?$/.test(rest) ? 1 + rest.length : /^\n*/.exec(rest)![0].length;
  const [lead, tail] = [before, after].map((count) => '\n'.repeat(2 - count));
  const selection = { anchor: from + lead!.length + text.length };
  view.dispatch({
    changes: { from, to, insert: lead + text + tail },
    selection,
    scrollIntoView: true,
  });
}

function bracketed(words: string, address: string): string {
  const destination = /[\s()]/.test(address) ? `<${address}>` : address;
  return `[${words.replace(/[[\]]/g, '\\$&')}](${destination})`;
}

export function insertLink(view: EditorView, words: string, address: string): void {
  const range = withoutSpaces(view);
  const insert = bracketed(words, address);
  view.dispatch({
    changes: { ...range, insert },
    selection: { anchor: range.from + insert.length },
  });
}

/** The insertion goes below the cursor's line, and never in place of words. */
function addBlock(view: EditorView, text: string): void {
  view.dispatch({ selection: { anchor: view.state.doc.lineAt(view.state.selection.main.to).to } });
  insertBlock(view, text);
}

export function insertPicture(view: EditorView, description: string, path: string): void {
  addBlock(view, `!${bracketed(description, path)}`);
}

/** The buttons that act at once, with no question to ask. */
export const COMMANDS = {
  heading: (view) => markLines(view, () => '## '),
  subheading: (view) => markLines(view, () => '### '),
  bullets: (view) => markLines(view, () => '- '),
  steps: (view) => markLines(view, (count) => `${count}. `),
  table: (view) => addBlock(view, TABLE),
  bold,
  undo,
} satisfies Record<string, (view: EditorView) => void>;

export type Command = keyof typeof COMMANDS;
