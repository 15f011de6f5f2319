/** What counts as a word. The index and the search must agree on it. */
import { stemmer } from 'stemmer';

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

/** They hold a question together, and say nothing about its subject. */
const GRAMMAR = wordSet(`a about after all also am an and another any anybody anyone are as at be
  because been before being but by can cant could did didnt do does doesnt doing dont each
  else for from get getting go going got had has hasnt have havent having he hello her here hi him
  his how i id if im in into is isnt ive just let many may me might more most much must my myself no
  not of off on once one only or other our out over own please really she should so some somebody
  someone something somewhere than thank thanks that the their them then there these they this those
  to too up us very was we were what whats when where whether which while who whom why will
  with without wont would you your yours`);

/** They add nothing to a question, and would hide the words that do. */
const FILLERS = wordSet(`actually again already always anymore anything anyway dear ever everything
  hey kindly lot lots madam maybe now ok possible possibly quite sir sorry still stuff thing things
  today tomorrow well wish wondering yes yesterday yet`);

/** True of nearly all that we do, so "welding course" is a search for welding alone. */
const VAGUE =
  wordSet(`available based become best better birmingham bootcamp class classes come course
  courses find good help improve info information it know learn learning lesson lessons like look
  looking make me near need needs offer page provide see session sessions skill skills study take
  teach tell train training tuition tutorial tutorials understand use used using want wanted way
  workshop workshops`);

/** Whom a question is asked for. */
const PEOPLE = wordSet(`aunt auntie aunty boyfriend brother claimant client clients cousin dad
  daughter father friend girlfriend gran grandad granddaughter grandfather grandma grandmother
  grandson granny husband lady man mom mother mum nan neighbour nephew niece parents relative sister
  son uncle wife woman`);

/** The words that questions are made of. They are misspelt as often as any others. */
export const QUESTION_WORDS = [...GRAMMAR, ...VAGUE, ...PEOPLE];

/** Text-message spellings and irregular forms, each with the word that stands for it. */
const USUAL_FORMS = new Map(
  Object.entries({
    abt: 'about',
    bought: 'buy',
    brum: 'birmingham',
    cannot: 'cant',
    child: 'children',
    hw: 'how',
    kid: 'children',
    kids: 'children',
    mend: 'repair',
    paid: 'pay',
    pls: 'please',
    plz: 'please',
    r: 'are',
    stole: 'stolen',
    taught: 'teach',
    u: 'you',
    ur: 'your',
    wanna: 'want',
    wat: 'what',
    wen: 'when',
    wer: 'where',
    wot: 'what',
  }),
);

export const isGrammar = (word: string): boolean => GRAMMAR.has(word);

/** A number counts too: it is mostly an age or a version, as in "Windows 11". */
export function isVague(word: string): boolean {
  return VAGUE.has(word) || FILLERS.has(word) || PEOPLE.has(word) || /^\d+$/.test(word);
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
    .replace(/ *\+|[ -]+plus\b/g, '+')
    .replace(/\bcan not\b/g, 'cant')
    .replace(/\bdo not\b/g, 'dont')
    .replace(/\bdoes not\b/g, 'doesnt');
  const words = plain.match(/[\p{L}\p{M}\p{N}]+\+?/gu) ?? [];
  return words.map((word) => USUAL_FORMS.get(word) ?? word);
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

const ARTICLES = wordSet('a an any the');
const LACKING = /\b((dont|doesnt) (have|own)|(havent|hasnt|not) got|without)\b/g;

/**
 * A `phrase` that is the same for each way of putting it. People who are learning English often
 * leave articles out, and "I haven't got a computer" means "no computer".
 */
export function plainPhrase(words: string[]): string {
  const text = words.filter((word) => !ARTICLES.has(word)).join(' ');
  return phrase(text.replace(LACKING, 'no').split(' '));
}
