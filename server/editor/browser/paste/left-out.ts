/** Takes out what must not or cannot go on a page, and notes each kind. */
import type { NoteKind, Notes } from './notes';
import { lengthInPoints, nodesIn, styleOf } from './parse-html';

const COMMENTS = '.msocomanchor, .msocomtxt, a[href*="#_msocom_"], a[href^="#cmnt"]';
const DELETIONS = 'del, .msoDel, [class*="TrackChangeTextDeletion"]';
const INSERTIONS = 'ins, .msoIns, [class*="TrackChangeTextInsertion"]';
const EMOJI = /^\p{Extended_Pictographic}[^\p{L}\p{N}]*$/u;

function hasWords(element: Element): boolean {
  return /[\p{L}\p{N}]/u.test(element.textContent!);
}

function removeComments(body: Element, notes: Notes): void {
  // Google Docs starts each comment with a link back to its marker.
  for (const link of body.querySelectorAll('div > p > a[href^="#cmnt_ref"]')) {
    link.closest('div')!.remove();
    notes.add('comments');
  }
  for (const element of body.querySelectorAll('*')) {
    const isComment =
      element.matches(COMMENTS) ||
      styleOf(element, 'mso-element').startsWith('comment') ||
      styleOf(element, 'mso-special-character') === 'comment';
    if (!isComment) continue;
    element.remove();
    notes.add('comments');
  }
}

function acceptTrackedChanges(body: Element, notes: Notes): void {
  if (body.querySelector(`${DELETIONS}, ${INSERTIONS}`)) notes.add('trackedChanges');
  for (const element of body.querySelectorAll(DELETIONS)) element.remove();
}

function isHidden(element: Element): boolean {
  const isZero = (property: string): boolean => lengthInPoints(styleOf(element, property)) === 0;
  return (
    element.hasAttribute('hidden') ||
    styleOf(element, 'display') === 'none' ||
    styleOf(element, 'mso-hide') === 'all' ||
    styleOf(element, 'visibility') === 'hidden' ||
    isZero('opacity') ||
    (isZero('max-height') && styleOf(element, 'overflow') === 'hidden') ||
    // E-mails also set this on boxes whose contents have a size of their own.
    (isZero('font-size') && element.childElementCount === 0 && hasWords(element)) ||
    // Web pages clip the words that are only for screen readers.
    /^rect\([01]/.test(styleOf(element, 'clip'))
  );
}

function removeHidden(body: Element, notes: Notes): void {
  for (const element of body.querySelectorAll('*')) {
    if (!isHidden(element)) continue;
    if (hasWords(element)) notes.add('hidden');
    element.remove();
  }
}

/** Word describes each drawing and equation in an HTML comment, with or without a picture of it. */
function noteDrawings(body: Element, notes: Notes): void {
  for (const { data } of nodesIn(body, NodeFilter.SHOW_COMMENT)) {
    if (data.startsWith('[if gte msEquation')) notes.add('equation');
    if (!data.startsWith('[if gte vml') || /\so:(hr|bullet)=/.test(data)) continue;
    const textBox = /<v:textbox.*?<\/v:textbox>/s.exec(data)?.[0] ?? '';
    const words = textBox.replace(/<[^>]*>|&\w+;/g, ' ').trim();
    if (words) notes.add('textBox', words);
    else if (data.includes('<v:imagedata')) notes.add('pictures');
    else if (/<v:(shape|rect|roundrect|oval|line|group)\b/.test(data)) notes.add('shapes');
  }
}

function kindOfObject(element: Element): NoteKind | undefined {
  const tag = element.localName;
  if (/^(img|svg|canvas|v:imagedata)$/.test(tag)) return 'pictures';
  if (/^(video|audio|iframe|object|embed)$/.test(tag)) return 'media';
  if (/^(math|m:omath)$/.test(tag)) return 'equation';
  const isShape = /^v:(shape|rect|roundrect|oval|line)$/.test(tag);
  const isEmpty = !hasWords(element) && element.getElementsByTagName('v:imagedata').length === 0;
  return isShape && isEmpty ? 'shapes' : undefined;
}

/** Nobody would miss an icon, a spacer, or the dot that tells a sender that an e-mail was read. */
function isDecoration(element: Element): boolean {
  const isDot = ['width', 'height'].some((side) =>
    /^[0-2]$/.test(element.getAttribute(side) ?? ''),
  );
  return isDot || element.getAttribute('aria-hidden') === 'true';
}

function removeObjects(body: Element, notes: Notes): void {
  for (const element of body.querySelectorAll('*')) {
    const kind = kindOfObject(element);
    if (!kind || !body.contains(element)) continue;
    // Webmail shows an emoji as a picture.
    const emoji = EMOJI.exec(element.getAttribute('alt') ?? '')?.[0];
    if (!emoji && !isDecoration(element)) notes.add(kind);
    element.replaceWith(emoji ?? '');
  }
}

export function removeUnseenText(body: Element, notes: Notes): void {
  // Comments go first, since Word hides parts of them, which are not hidden text.
  removeComments(body, notes);
  acceptTrackedChanges(body, notes);
  removeHidden(body, notes);
}

export function removePictures(body: Element, notes: Notes): void {
  noteDrawings(body, notes);
  removeObjects(body, notes);
}
