/** Relates the forms of a word that the stemmer keeps apart. */
import { stem } from './words';

/** "-er" and "-less" are left out, because they change the subject: "driver", "homeless". */
const ENDING = /(istic|ism|ist|ness|ful|ship|ly|tic|sy|ic|ia)s?$/;
/** A short word has these endings by chance: "topic" does not come from "top". */
const SHORTEST_WORD = 6;

function root(word: string): string {
  return word.length < SHORTEST_WORD ? word : word.replace(ENDING, '');
}

/** Finds "autism" for "autistic", and "unfair" for "unfairly". */
export function relatedForm(typed: string, words: string[]): string | undefined {
  const wanted = root(typed);
  if (wanted === typed) return undefined;
  return words.find((word) => root(word) === wanted || stem(word) === wanted);
}
