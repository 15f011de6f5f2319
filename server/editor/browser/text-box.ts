/** The text, as Markdown in CodeMirror. React reaches CodeMirror only through this class. */
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { RangeSet } from '@codemirror/state';
import { Decoration, EditorView, highlightSpecialChars, keymap, tooltips } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { lineAt, lineMarks, setLineMarks, type LineMark } from './line-marks';
import { withoutRedirects } from './paste/links';
import { fromPastedHtml } from './paste/pasted-html';
import {
  chosenWords,
  COMMANDS,
  insertBlock,
  insertLink,
  insertPicture,
  type Command,
} from './tools';

export interface TextBoxOptions {
  /** The page's own, without which its security policy refuses CodeMirror's styles. */
  nonce: string;
  /** The only `##` headings that the text can have, if it is limited. */
  headings?: string[];
  /** How much of the window is covered by the parts that stay at its top and bottom. */
  coveredEdges(): { top: number; bottom: number };
  onChange(text: string): void;
  onPaste(outcome: PasteOutcome): void;
}

export interface PasteOutcome {
  hasText: boolean;
  /** What was left out or needs a look. */
  notes: string[];
}

const FILE_NOTE = 'To add a picture, press Picture. To add a PDF, press Link.';

/** Each paragraph runs the way of its own first letter, as it will in the page. */
const ownDirection = EditorView.decorations.compute(['doc'], ({ doc }) => {
  const automatic = Decoration.line({ attributes: { dir: 'auto' } });
  return RangeSet.of(
    Array.from({ length: doc.lines }, (_, at) => automatic.range(doc.line(at + 1).from)),
  );
});

const LOOK = HighlightStyle.define([
  { tag: tags.heading2, class: 'md-heading' },
  { tag: [tags.heading, tags.strong], class: 'md-strong' },
  { tag: tags.emphasis, class: 'md-slanted' },
  { tag: [tags.link, tags.url], class: 'md-link' },
  { tag: [tags.processingInstruction, tags.comment], class: 'md-mark' },
]);

/** Gives undefined if the clipboard's plain text should be pasted in the usual way. */
function paste(
  view: EditorView,
  clipboard: DataTransfer,
  headings?: string[],
): PasteOutcome | undefined {
  const html = clipboard.getData('text/html');
  const { markdown = '', notes = [] } = (html && fromPastedHtml(html, headings)) || {};
  if (markdown) {
    if (/\n|^(#+|-|>|\d+\.) /.test(markdown)) insertBlock(view, markdown);
    else view.dispatch(view.state.replaceSelection(markdown));
    return { hasText: true, notes };
  }
  // With no text to put in their place, the selected words must not be deleted.
  if (notes.length > 0) return { hasText: false, notes };
  if (clipboard.getData('text/plain') || clipboard.getData('text/uri-list')) return undefined;
  return { hasText: false, notes: clipboard.types.includes('Files') ? [FILE_NOTE] : [] };
}

/** The event names what it replaces, which CodeMirror's own selection may not have caught up with. */
function insertAtTarget(view: EditorView, event: InputEvent, text: string): void {
  const [target] = event.getTargetRanges();
  if (target) {
    const anchor = view.posAtDOM(target.startContainer, target.startOffset);
    const head = view.posAtDOM(target.endContainer, target.endOffset);
    view.dispatch({ selection: { anchor, head } });
  }
  view.dispatch(view.state.replaceSelection(text), {
    userEvent: 'input.type',
    scrollIntoView: true,
  });
}

export class TextBox {
  private readonly view: EditorView;

  /** Carries on from the plain box, with its text, its selection and its focus. */
  constructor(parent: HTMLElement, plain: HTMLTextAreaElement, options: TextBoxOptions) {
    const { nonce, headings, coveredEdges, onChange, onPaste } = options;
    const hasFocus = document.activeElement === plain;
    this.view = new EditorView({
      parent,
      doc: plain.value,
      selection: hasFocus ? { anchor: plain.selectionStart, head: plain.selectionEnd } : undefined,
      extensions: [
        history(),
        highlightSpecialChars(),
        markdownLanguage,
        syntaxHighlighting(LOOK),
        lineMarks,
        ownDirection,
        EditorView.perLineTextDirection.of(true),
        EditorView.lineWrapping,
        keymap.of([
          { key: 'Mod-b', run: (view) => (COMMANDS.bold(view), true) },
          ...markdownKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.cspNonce.of(nonce),
        EditorView.contentAttributes.of({
          'aria-labelledby': plain.getAttribute('aria-labelledby')!,
          'aria-describedby': plain.getAttribute('aria-describedby')!,
          spellcheck: 'true',
          autocorrect: 'on',
          autocapitalize: 'sentences',
        }),
        EditorView.scrollMargins.of(coveredEdges),
        EditorView.clipboardInputFilter.of(withoutRedirects),
        // A mark's words must not go under the preview, the buttons or the publish bar.
        tooltips({
          tooltipSpace({ dom }) {
            const { left, right } = dom.getBoundingClientRect();
            const { top, bottom } = coveredEdges();
            return { left, right, top, bottom: innerHeight - bottom };
          },
        }),
        EditorView.domEventHandlers({
          // Dictation and phone keyboards send several lines at once. Left to Chromium, that can
          // also delete a line break far away, beside the part of a long text that is not rendered.
          beforeinput(event, view) {
            const { inputType, data, cancelable } = event;
            if (inputType !== 'insertText' || !data?.includes('\n') || !cancelable) return false;
            insertAtTarget(view, event, data);
            return true;
          },
          paste({ clipboardData }, view) {
            const outcome = clipboardData && paste(view, clipboardData, headings);
            if (outcome) onPaste(outcome);
            return Boolean(outcome);
          },
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onChange(state.doc.toString());
        }),
      ],
    });
    if (hasFocus) this.focus();
  }

  get chosenWords(): string {
    return chosenWords(this.view).trim();
  }

  focus(): void {
    this.view.focus();
  }

  run(command: Command): void {
    COMMANDS[command](this.view);
  }

  insert(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text));
  }

  insertLink(words: string, address: string): void {
    insertLink(this.view, words, address);
  }

  insertPicture(description: string, path: string): void {
    insertPicture(this.view, description, path);
  }

  showMarks(marks: LineMark[]): void {
    setLineMarks(this.view, marks);
  }

  goTo(line: number): void {
    const { from } = lineAt(this.view.state.doc, line);
    this.view.dom.scrollIntoView();
    this.view.focus();
    this.view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
  }

  destroy(): void {
    this.view.destroy();
  }
}
