/**
 * Puts a backslash only where the site would otherwise read a mark. The Markdown library escapes
 * every character that could ever be one, and staff cannot read "R\&D \[1]" or "\_\_\_\_".
 */

export interface Surroundings {
  /** The mark on that side of the text, or nothing at the edge of a line. */
  before: string;
  after: string;
  /** It is inside bold or the like, which a stray star would end. */
  isMarked: boolean;
  isInLink: boolean;
}

const MARKS = [
  /\\(?=[!-/:-@[-`{-~])/, // A backslash before punctuation
  /`/,
  /<(?=[!/?a-z]|\S*@)/, // A tag, or an address in angle brackets
  /&(?=#?\w+;)/, // An entity
  /(?<=\*)@(?=[\w-]+\.)/, // An e-mail address, with a mark as its name
  /~(?=~)|(?<=~)~/,
  /(?<=\])\(|!(?=\[)|\[(?=\^)/, // A link, a picture or a footnote
];
/** The site would take all that follows as an address, with any marks and backslashes in it. */
const ADDRESS_START = /(?<=www)\.(?=\S)|(?<=https?):(?=\/\/\S)/gi;
const MARK = new RegExp(MARKS.map(({ source }) => source).join('|'), 'gi');

const STARTS_A_BLOCK = [
  /^(?=#(?:[#\s]|$))/, // A heading
  /^(?=>)/, // A quotation
  /^(?=[-+*](?:\s|$))/, // A bullet
  /(?<=^\d+)(?=[.)](?:\s|$))/, // A numbered step
  /^(?=[-\s]+$|[*\s]+$|[_\s]+$)/, // A rule
  /^(?=\[(?:\\.|[^\]\\])*\]:)/, // The address of a link
];
const BLOCK_START = new RegExp(STARTS_A_BLOCK.map(({ source }) => source).join('|'));

const LETTER = /[\p{L}\p{N}]/u;

function couldBeEmphasis(run: string, before: string, after: string, isMarked: boolean): boolean {
  if (run.startsWith('_') && LETTER.test(before) && LETTER.test(after)) return false;
  // Marks that come before a space start nothing, although the site forgives "** bold **".
  return isMarked || run.length === 2 || after.trim() !== '';
}

export function escapeText(text: string, around: Surroundings): string {
  const whole = around.before + text + around.after;
  const addresses = around.isInLink ? [] : whole.matchAll(ADDRESS_START);
  const escaped = new Set([...whole.matchAll(MARK), ...addresses].map(({ index }) => index));
  for (const { 0: run, index } of whole.matchAll(/\*+|_+/g)) {
    const touchesMark = index < around.before.length;
    const [before = '', after = ''] = [whole[index - 1], whole[index + run.length]];
    const reachesMark = index + run.length > around.before.length + text.length;
    if (touchesMark || reachesMark || couldBeEmphasis(run, before, after, around.isMarked)) {
      for (let at = index; at < index + run.length; at += 1) escaped.add(at);
    }
  }
  return text.replace(/[^]/g, (character, index: number) => {
    const endsLink = around.isInLink && '[]'.includes(character);
    return endsLink || escaped.has(index + around.before.length) ? `\\${character}` : character;
  });
}

/** For a paragraph's finished Markdown, whose first characters could make it something else. */
export function escapeStart(markdown: string): string {
  return markdown.replace(BLOCK_START, '\\');
}
