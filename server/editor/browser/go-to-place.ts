import type { TextBox } from './text-box';

interface FileText {
  textBox?: TextBox;
  text: string;
  /** The line of the file on which the text starts. */
  firstLine: number;
}

/** Moves the focus to what a link's `#` part names: a field, a part of the form, or a line of the file. */
export function goToPlace(hash: string, { textBox, text, firstLine }: FileText): void {
  // The names are all plain ASCII, so there is nothing to decode.
  const name = hash.slice(1);
  const target = name === 'file-text' ? null : document.getElementById(name);
  const fold = (target ?? document.getElementById('file-text'))?.closest('details');
  if (fold) fold.open = true;
  if (target) {
    (target.closest('.field') ?? target).scrollIntoView();
    target.focus({ preventScroll: true });
    return;
  }
  const [, lineOfFile] = /^line-(\d+)$/.exec(name) ?? [];
  // When a whole file is edited as text, a field is one of its lines.
  const lineOfField = text.split('\n').findIndex((line) => line.startsWith(`${name}:`)) + 1;
  textBox?.goTo(lineOfFile ? Number(lineOfFile) - firstLine + 1 : lineOfField);
}
