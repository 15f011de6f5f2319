/** A file's editor in jsdom, with a stand-in for the server that holds each response until told. */
import { EditorView } from '@codemirror/view';
import { act, render, screen, waitFor } from '@testing-library/react';
import { FileEditor, type FileEditorProps } from '../components/FileEditor';
import type { FormField } from '../model/file-form';

export const PATH = 'pages/open-day.md';
const CHECKED = { problems: [], notes: [], mentions: [] };

export function field(
  name: string,
  control = 'text',
  values: string[] = [],
  options: string[] = [],
) {
  const label = name[0].toUpperCase() + name.slice(1);
  return { name, label, help: 'Help.', needed: false, control, values, options } as FormField;
}

export function editorProps(
  fields = [field('title', 'text', ['Open Day'])],
  more = {},
): FileEditorProps {
  return {
    path: PATH,
    personId: 'jo',
    state: { _screen: 'one', _opened: 'v1', _seen: 'v1', _other: 'kept' },
    check: { firstLine: 5, marks: [], checked: CHECKED, hasConflict: false },
    progress: { isRunning: false, isChanged: false },
    form: {
      title: 'Open Day',
      fileGroup: { location: 'pages', label: 'Pages' },
      fields,
      text: 'Welcome\n\nCome in\n',
      firstLine: 5,
      opensOn: ['Details', 'Text'],
      advice: [],
      sections: [],
      can: { copy: true, rename: true, hide: true, delete: true },
      inserts: { pages: [['About Us', '/About-Us']], pictures: [], pdfs: [], placeholders: [] },
    },
    ...more,
  };
}

/** Adds what jsdom lacks. It has no layout, so the preview is never in sight. */
export function standInForBrowser() {
  localStorage.clear();
  const noop = () => {};
  globalThis.ResizeObserver = class {
    observe = noop;
    unobserve = noop;
    disconnect = noop;
  };
  Element.prototype.scrollIntoView = noop;
  Object.assign(Range.prototype, { getClientRects: () => [], getBoundingClientRect: () => ({}) });
  Object.assign(HTMLDialogElement.prototype, {
    showModal() {
      this.open = true;
    },
    close() {
      this.open = false;
      this.dispatchEvent(new Event('close'));
    },
  });

  const posted: { action: string; fields: FormData }[] = [];
  HTMLFormElement.prototype.submit = function () {
    posted.push({ action: this.getAttribute('action'), fields: new FormData(this) });
  };

  const waiting = [];
  globalThis.fetch = (href, { body }) =>
    new Promise((resolve, reject) => waiting.push({ href, body, resolve, reject }));
  async function next(action: string) {
    const find = () => waiting.findIndex(({ href }) => href.includes(`/${action}/`));
    await waitFor(() => expect(find()).not.toBe(-1), { timeout: 10_000 });
    return waiting.splice(find(), 1)[0];
  }
  async function answer(action: string, result: object, status = 200) {
    const { body, resolve } = await next(action);
    await act(async () => resolve({ ok: status === 200, status, json: async () => result }));
    return body;
  }
  const saved = { version: 'v2', isChanged: true, ...editorProps().check };

  return {
    posted,
    answer,
    /** Answers autosaves until the screen has nothing left to send. Gives the fields of the last. */
    async save(more = {}): Promise<URLSearchParams> {
      for (;;) {
        const sent = await answer('typed', { ...saved, ...more });
        if (!screen.queryByText('Saving…')) return sent;
      }
    },
    async loseSignal() {
      const { reject } = await next('typed');
      await act(async () => reject(new TypeError('Failed to fetch')));
    },
  };
}

/** Resolves to CodeMirror's view, once it has taken the plain box's place. */
export async function textBoxStarts() {
  await waitFor(() => expect(document.getElementById('file-text')).not.toBeVisible(), {
    timeout: 30_000,
  });
  return EditorView.findFromDOM(screen.getByRole('textbox', { name: /^(Text|The whole file)$/ }));
}

export function openEditor(props = editorProps()) {
  render(<FileEditor {...props} />);
  return textBoxStarts();
}
