export interface ColumnNeeds {
  /** Its longest word. */
  least: number;
  /** Its longest line, unwrapped. */
  most: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The widest that any column can be, if narrower ones get all they ask for. */
function ceiling(wanted: number[], room: number): number {
  const ascending = wanted.toSorted((a, b) => a - b);
  for (const [index, width] of ascending.entries()) {
    const share = (room - sum(ascending.slice(0, index))) / (wanted.length - index);
    if (width > share) return share;
  }
  return Infinity;
}

/** Fills the room much as a browser would: whole words first, then the fewest wrapped lines. */
export function columnWidths(columns: ColumnNeeds[], room: number): number[] {
  const unwrapped = sum(columns.map(({ most }) => most));
  if (unwrapped <= room) return columns.map(({ most }) => (most * room) / unwrapped);

  const words = columns.map(({ least }) => least);
  const limit = ceiling(words, room);
  if (limit < Infinity) return words.map((width) => Math.min(width, limit));

  // The square root stops one wordy column from squeezing its neighbours to a word a line.
  const appetites = columns.map(({ least, most }) => Math.sqrt(Math.max(0, most - least)));
  const spare = room - sum(words);
  return words.map((width, index) => width + (spare * appetites[index]!) / sum(appetites));
}
