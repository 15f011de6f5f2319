/** What staff are told about a paste: each thing that was left out, or that needs a look. */

const SENTENCES = {
  comments: () => 'Its comments were left out.',
  trackedChanges: () =>
    'It had tracked changes. Added words were kept, and deleted words were left out.',
  hidden: () => 'Its hidden text was left out.',
  pictures: () => 'Its pictures were left out. Add each with the Picture button.',
  shapes: () => 'Its shapes and drawings were left out.',
  textBox: (words) => `Text boxes were left out, such as ${words}. Copy their words separately.`,
  media: () => 'A video or other built-in item was left out. You can link to it instead.',
  equation: () => 'An equation was left out. Type it in.',
  symbol: () => 'A symbol from a font such as Wingdings could not be read. It shows as □.',
  link: (words) =>
    `Links that visitors could not follow were taken off, such as on ${words}. The words were kept.`,
  footnotes: () =>
    'Pages cannot have footnotes. Look for numbers such as [1], and put each note in its sentence.',
  raisedOrLowered: (words) => `Pages cannot raise or lower most letters. Check ${words}.`,
  numbering: (words) => `A list is now numbered 1, 2, 3, from ${words}. Check its numbers.`,
  indent: (words) =>
    `Some points in a list could not keep their indent, such as ${words}. Check that the list still makes sense.`,
  tabs: (words) =>
    `Words lined up with the Tab key now run together, such as ${words}. A table would keep them apart.`,
  mergedCells: (words) =>
    `Merged cells were split, such as ${words}. The words are in the first cell, so fill in the others.`,
  columnHeadings: (words) =>
    `A table’s first row, starting ${words}, became its column headings. If it is an ordinary row, add headings above it.`,
  innerTable: (words) => `A table inside a table became lines in one cell, starting ${words}.`,
} satisfies Record<string, (words: string) => string>;

const LONGEST_EXAMPLE = 40;

function quote(words: string): string {
  const characters = [...words.replace(/\s+/g, ' ').trim()];
  const ending = characters.length > LONGEST_EXAMPLE ? '…' : '';
  return `“${characters.slice(0, LONGEST_EXAMPLE).join('')}${ending}”`;
}

export type NoteKind = keyof typeof SENTENCES;

export class Notes {
  private readonly byKind = new Map<NoteKind, string>();

  /** Each kind is said once, with the words of its first example so that staff can find it. */
  add(kind: NoteKind, example = ''): void {
    if (!this.byKind.has(kind)) this.byKind.set(kind, SENTENCES[kind](quote(example)));
  }

  get sentences(): string[] {
    return [...this.byKind.values()];
  }
}
