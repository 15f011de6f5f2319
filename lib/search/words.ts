/** What counts as a word. The index and the search must agree on it. */
import { stemmer } from 'stemmer';

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

/** They hold a question together, and say nothing about its subject. */
const GRAMMAR = wordSet(`a about after all also am an and another any anybody anyone are as at be
  because been before being but by can cannot cant could did didnt do does doesnt doing dont each
  else for from get getting go going got had has hasnt have havent having he hello her here hi him
  his how i id if im in into is isnt ive just let many may me might more most much must my myself no
  not of off on once one only or other our out over own please r really she should so some somebody
  someone something somewhere than thank thanks that the their them then there these they this those
  to too u up ur us very was we were what whats when where whether which while who whom why will
  with without wont would you your yours`);

/** True of nearly all that we do, so "welding course" is a search for welding alone. */
const VAGUE = wordSet(`available based become best better birmingham bootcamp class classes course
  courses find good help improve info information it know learn learning lesson lessons like look
  looking make me near need needs offer page provide see session sessions skill skills study take
  teach tell train training tuition tutorial tutorials understand use used using want wanted way
  workshop workshops`);

/** Whom a question is asked for. */
const PEOPLE = wordSet(`brother client dad daughter father friend grandad grandma husband mother
  mum nan neighbour parents sister son wife`);

export const isGrammar = (word: string): boolean => GRAMMAR.has(word);

/** A number counts too: it is mostly an age or a version, as in "Windows 11". */
export function isVague(word: string): boolean {
  return VAGUE.has(word) || PEOPLE.has(word) || /^\d+$/.test(word);
}

/** Such a word can name a subject that its stem does not: "driving" is not about disk drives. */
export const isIngForm = (word: string): boolean => word.endsWith('ing');

const stems = new Map<string, string>();

/** Remembered, since a slow phone meets each word many times while it reads the index. */
export function stem(word: string): string {
  if (!stems.has(word)) stems.set(word, stemmer(word));
  return stems.get(word)!;
}

/** In lower case, without accents. "A+", "A +" and "a plus" are all the one word `a+`. */
export function splitWords(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’]s\b|['’]/g, '')
    .replace(/ *\+|[ -]+plus\b/g, '+');
  return plain.match(/[\p{L}\p{M}\p{N}]+\+?/gu) ?? [];
}

/** The words that find a text: "Network+" is found by "network" too, and "Wi-Fi" by "wifi". */
export function indexWords(text: string): string[] {
  const joined = (text.match(/\w+(-\w+)+/g) ?? []).map((word) => word.replace(/-/g, ''));
  return splitWords([text, ...joined].join(' '))
    .flatMap((word) => (word.endsWith('+') ? [word, word.slice(0, -1)] : word))
    .filter((word) => !isGrammar(word));
}

/** Stems with a space at each end, so that one phrase can be looked for in another. */
export function phrase(words: string[]): string {
  return ` ${words.map(stem).join(' ')} `;
}
