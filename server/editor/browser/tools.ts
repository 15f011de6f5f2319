/** What each button above the text does to it. */
import { undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import type { Tool } from '../screens/TextTools';
import { byId, showMarks } from './dom';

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

function chosenWords({ state }: EditorView): string {
  return state.sliceDoc(state.selection.main.from, state.selection.main.to);
}

/** A double click takes in the space after a word, which must stay outside the marks. */
function withoutSpaces(view: EditorView): { from: number; to: number } {
  const { from } = view.state.selection.main;
  const words = chosenWords(view);
  const start = from + words.length - words.trimStart().length;
  return { from: start, to: start + words.trim().length };
}

export function bold(view: EditorView): void {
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

const result = (id: string): string => byId<HTMLInputElement>(id).value.trim();

/** Opens a tool's question. `finish` acts on what was entered, or says what is missing from them. */
function ask(view: EditorView, tool: Tool, finish: () => string | void): void {
  const dialog = byId<HTMLDialogElement>(`ask-${tool}`);
  const form = dialog.querySelector('form')!;
  form.reset();
  showMarks(dialog.id, []);
  form.onsubmit = (event) => {
    const message = (event.submitter as HTMLButtonElement).value && finish();
    if (!message) return;
    event.preventDefault();
    showMarks(dialog.id, [{ message, stops: true }]);
  };
  dialog.onclose = () => view.focus();
  dialog.showModal();
}

function link(view: EditorView): void {
  ask(view, 'link', () => {
    const page = byId<HTMLSelectElement>('link-page');
    const typed = result('link-address');
    if (Boolean(typed) === Boolean(page.value))
      return 'Choose one of our pages, or else type another website’s address.';
    const words =
      result('link-words') || (page.value.startsWith('/') ? page.selectedOptions[0]!.text : '');
    if (!words) return 'Type the words to show.';
    const address = page.value || (/^(\w+:|[/#])|^[^/]+@/.test(typed) ? typed : `https://${typed}`);
    const range = withoutSpaces(view);
    const insert = bracketed(words, address);
    view.dispatch({
      changes: { ...range, insert },
      selection: { anchor: range.from + insert.length },
    });
  });
  byId<HTMLInputElement>('link-words').value = chosenWords(view).trim();
}

/** The insertion goes below the cursor's line, and never in place of words. */
function addBlock(view: EditorView, text: string): void {
  view.dispatch({ selection: { anchor: view.state.doc.lineAt(view.state.selection.main.to).to } });
  insertBlock(view, text);
}

const ACTIONS: Record<Tool, (view: EditorView) => void> = {
  heading: (view) => markLines(view, () => '## '),
  subheading: (view) => markLines(view, () => '### '),
  bullets: (view) => markLines(view, () => '- '),
  steps: (view) => markLines(view, (count) => `${count}. `),
  table: (view) => addBlock(view, TABLE),
  picture: (view) =>
    ask(view, 'picture', () => {
      if (!result('picture-file'))
        return 'Upload a photo and wait for it to finish, or choose one that we have.';
      if (!result('picture-words')) return 'Say what the picture shows.';
      addBlock(view, `!${bracketed(result('picture-words'), result('picture-file'))}`);
    }),
  placeholder: (view) =>
    ask(view, 'placeholder', () =>
      view.dispatch(view.state.replaceSelection(result('placeholder-name'))),
    ),
  bold,
  link,
  undo,
};

/** The toolbar is one stop for the Tab key, and the arrows move along it. */
export function enableToolbar(view: EditorView): void {
  const buttons = [...document.querySelectorAll<HTMLElement>('[data-tool]')];
  for (const [at, button] of buttons.entries()) {
    button.addEventListener('click', () => {
      view.focus();
      ACTIONS[button.dataset.tool as Tool](view);
    });
    button.addEventListener('keydown', (event) => {
      const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[
        event.key
      ];
      if (index === undefined) return;
      event.preventDefault();
      const next = buttons.at(index)!;
      button.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
    });
  }
}
