/** The text, as Markdown in CodeMirror, with the check's words under the lines that they are about. */
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { RangeSet, StateEffect, StateField, type Line, type Text } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  WidgetType,
  type DecorationSet,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { ShownMark } from '../components/FieldControl';
import { byId, markElement } from './dom';
import { fromPastedHtml } from './paste/pasted-html';
import { bold, insertBlock } from './tools';

/** A mark's line is counted from the top of the text. */
export type LineMark = ShownMark & { line: number };

class MarkWidget extends WidgetType {
  constructor(readonly mark: ShownMark) {
    super();
  }

  override eq({ mark }: MarkWidget): boolean {
    return mark.message === this.mark.message;
  }

  toDOM(): HTMLElement {
    return markElement(this.mark);
  }
}

const setMarks = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (shown, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? shown.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function lineAt(text: Text, number: number): Line {
  return text.line(Math.max(1, Math.min(text.lines, number)));
}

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

function pasteFromWord(
  headings: string[] | undefined,
  event: ClipboardEvent,
  view: EditorView,
): boolean {
  const html = event.clipboardData?.getData('text/html');
  const pasted = html && fromPastedHtml(html, headings);
  if (!pasted) return false;
  const { markdown, notes } = pasted;
  if (/\n|^(#+|-|\d+\.) /.test(markdown)) insertBlock(view, markdown);
  else view.dispatch(view.state.replaceSelection(markdown));
  byId('paste-note').textContent = ['Pasted.', ...notes].join(' ');
  return true;
}

export class TextBox {
  readonly view: EditorView;

  /** Takes the place of the plain box, which it keeps filled for the form. */
  constructor(plain: HTMLTextAreaElement, nonce: string, headings?: string[]) {
    const hadFocus = document.activeElement === plain;
    this.view = new EditorView({
      doc: plain.value,
      parent: plain.parentElement!,
      extensions: [
        history(),
        highlightSpecialChars(),
        markdownLanguage,
        syntaxHighlighting(LOOK),
        marks,
        ownDirection,
        EditorView.perLineTextDirection.of(true),
        EditorView.lineWrapping,
        keymap.of([
          { key: 'Mod-b', run: (view) => (bold(view), true) },
          ...markdownKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.cspNonce.of(nonce),
        EditorView.contentAttributes.of({
          'aria-labelledby': 'text-label',
          'aria-describedby': 'file-text-marks',
          spellcheck: 'true',
          autocorrect: 'on',
          autocapitalize: 'sentences',
        }),
        // The buttons stay at the top of the window, and Publish at the bottom.
        EditorView.scrollMargins.of(() => ({
          top: document.querySelector('.toolbar')!.clientHeight,
          bottom: document.querySelector('.publish-bar')!.clientHeight + 24,
        })),
        EditorView.domEventHandlers({
          paste: (event, view) => pasteFromWord(headings, event, view),
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          plain.value = state.doc.toString();
          plain.dispatchEvent(new Event('input', { bubbles: true }));
        }),
      ],
    });
    plain.hidden = true;
    if (hadFocus) this.view.focus();
  }

  showMarks(all: LineMark[]): void {
    const ranges = all.flatMap((mark) => {
      const { from, to } = lineAt(this.view.state.doc, mark.line);
      return [
        Decoration.line({ class: mark.stops ? 'line-error' : 'line-caution' }).range(from),
        Decoration.widget({ widget: new MarkWidget(mark), block: true, side: 1 }).range(to),
      ];
    });
    this.view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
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
}
