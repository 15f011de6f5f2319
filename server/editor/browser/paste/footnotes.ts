/** A page has no footnotes. Each marker becomes a plain "[1]", and the notes stay at the end. */
import type { Notes } from './notes';

/** As Word, Google Docs and LibreOffice link a marker to its note, and the note back again. */
const MARKER_ADDRESS = /#(_ftn|_edn|ftnt|sdfootnote|sdendnote)(_?ref)?\d/;

export function markFootnotes(body: Element, notes: Notes): void {
  for (const element of body.querySelectorAll('a[href], .MsoFootnoteReference')) {
    const isMarker =
      element.localName !== 'a' || MARKER_ADDRESS.test(element.getAttribute('href')!);
    const label = element.textContent!.replace(/[[\]\s]/g, '');
    if (!isMarker || !label || !body.contains(element)) continue;
    element.replaceWith(`[${label}]`);
    notes.add('footnotes');
  }
}
