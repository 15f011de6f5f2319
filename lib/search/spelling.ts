/** Guesses which word a misspelt one was meant to be. */

/** Letters added, dropped or changed. Two neighbours swapped ("emial") count as one slip. */
function slipsBetween(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const above = rows[i - 1]!;
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        above[j]! + 1,
        row[j - 1]! + 1,
        above[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? rows[i - 2]![j - 2]! + 1 : Infinity,
      );
    }
  }
  return rows[a.length]![b.length]!;
}

/** Evens out what English spells in more than one way: "begginer", "sertificate", "aplus". */
function sound(word: string): string {
  return word
    .replace('+', 'plus')
    .replace(/ph/g, 'f')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/c/g, 'k')
    .replace(/y/g, 'i')
    .replace(/(.)\1+/g, '$1');
}

/**
 * Keeps only a word's consonants and the places of its vowels, as they are said in England.
 * So "emale" has the outline of "email", and "compyooter" has that of "computers".
 */
function outline(word: string): string {
  const respelt = word
    .replace(/^kn/, 'n')
    .replace(/^wr/, 'r')
    .replace(/wh/g, 'w')
    .replace(/[st]i(?=on)|ci(?=a)/g, 'sh')
    .replace(/tu(?=re)/g, 'ch')
    .replace(/d?g(?=[ei])/g, 'j')
    .replace(/gh/g, '')
    .replace(/x/g, 'ks')
    .replace(/qu/g, 'kw')
    .replace(/([^aeiou])le$/, '$1el');
  return sound(respelt)
    .replace(/s$/, '')
    .replace(/([aeiou][^aeiou]+)e$/, '$1')
    .replace(/([aeiou])[rw](?![aeiou])/g, '$1')
    .replace(/[aeiou]+/g, 'a');
}

/** Short words are left alone: too many real ones sound alike, such as "lose" and "loose". */
export function soundAlike(typed: string, words: string[]): string | undefined {
  if (typed.length < 7 || words.includes(typed)) return undefined;
  const heard = sound(typed);
  return words.find((word) => sound(word) === heard);
}

function slipsAllowed({ length }: string): number {
  if (length < 4) return 0;
  return length < 9 ? 1 : 2;
}

/** Finds the nearest word with the same outline. At least half of the letters must be right. */
function spelledByEar(typed: string, words: string[]): string | undefined {
  const heard = outline(typed);
  const slipsTo = (word: string): number => slipsBetween(sound(typed), sound(word));
  return words
    .filter((word) => outline(word) === heard && slipsTo(word) <= typed.length / 2)
    .sort((a, b) => slipsTo(a) - slipsTo(b))[0];
}

/**
 * The nearest word, or one that begins with what was typed, or sounds like it. Of two as near, the
 * earlier wins. People seldom get the first sound wrong, and "cooking" must not become "booking".
 */
export function nearestWord(
  typed: string,
  words: string[],
  { strict = false } = {},
): string | undefined {
  if (/\d/.test(typed) || typed.length < 3) return undefined;
  const heard = sound(typed);
  let nearest: string | undefined;
  let fewest = slipsAllowed(typed) + (strict ? 0 : 1);
  for (const word of words) {
    const said = sound(word);
    if (word[0] !== typed[0] && said[0] !== heard[0]) continue;
    const lacksSilentE = word === `${typed}e`;
    const slips =
      heard === said || lacksSilentE
        ? 0
        : Math.min(slipsBetween(typed, word), slipsBetween(heard, said) + 1);
    if (slips < fewest) [nearest, fewest] = [word, slips];
  }
  if (nearest || strict || typed.length < 4) return nearest;
  return words.find((word) => word.startsWith(typed)) ?? spelledByEar(typed, words);
}
