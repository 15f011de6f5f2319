/** Shows the check's marks on the lines of the text, with CodeMirror's own linting. */
import { forEachDiagnostic, linter, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { StateField, type EditorState, type Line, type Text } from '@codemirror/state';
import { showTooltip, type EditorView, type Tooltip } from '@codemirror/view';

export interface LineMark {
  /** Counted from the top of the text. */
  line: number;
  message: string;
  stops: boolean;
}

export function lineAt(text: Text, number: number): Line {
  return text.line(Math.max(1, Math.min(text.lines, number)));
}

export function setLineMarks(view: EditorView, marks: LineMark[]): void {
  const diagnostics = marks.map(({ line, message, stops }): Diagnostic => {
    const { from, to } = lineAt(view.state.doc, line);
    return { from, to, message, severity: stops ? 'error' : 'warning' };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

function diagnosticsAtCursor(state: EditorState): Diagnostic[] {
  const line = state.doc.lineAt(state.selection.main.head);
  const found: Diagnostic[] = [];
  forEachDiagnostic(state, (diagnostic, from, to) => {
    if (from <= line.to && to >= line.from) found.push(diagnostic);
  });
  return found;
}

function tooltipAtCursor(state: EditorState): Tooltip | null {
  const diagnostics = diagnosticsAtCursor(state);
  if (diagnostics.length === 0) return null;
  return {
    pos: state.doc.lineAt(state.selection.main.head).to,
    create() {
      const dom = document.createElement('div');
      dom.className = 'cursor-marks';
      // A screen reader has the same words in the list below the text.
      dom.ariaHidden = 'true';
      for (const { message, severity } of diagnostics) {
        const words = dom.appendChild(document.createElement('p'));
        words.className = severity === 'error' ? 'error' : 'caution';
        words.textContent = message;
      }
      return { dom };
    },
  };
}

/** A phone cannot hover, so the words of a mark also show while the cursor is on its line. */
const cursorTooltip = StateField.define<Tooltip | null>({
  create: () => null,
  update: (shown, { docChanged, selection, effects, state }) =>
    docChanged || selection || effects.length > 0 ? tooltipAtCursor(state) : shown,
  provide: (field) => showTooltip.from(field),
});

export const lineMarks = [
  // The server does the checking, so there is no source. Hovering repeats nothing that is showing.
  linter(null, {
    tooltipFilter: (hovered, state) =>
      hovered.filter((diagnostic) => !diagnosticsAtCursor(state).includes(diagnostic)),
  }),
  cursorTooltip,
];
