/** The search itself. It runs in the visitor's browser, from the entries in /search.json. */
import MiniSearch from 'minisearch';
import type { IndexEntry } from './entries';
import { rank, type Candidate, type Lookup } from './rank';
import { nearestWord, soundAlike } from './spelling';
import { relatedForm } from './word-forms';
import {
  QUESTION_WORDS,
  indexWords,
  isGrammar,
  isIngForm,
  isVague,
  phrase,
  plainPhrase,
  stem,
  splitWords,
} from './words';

export interface Answer {
  /** Best first. */
  found: IndexEntry[];
  /** Each word that is misspelt, or that the site has in another form, with the word that was used in its place. */
  corrections: [typed: string, used: string][];
  /** Words that are nowhere on the site. */
  unknown: string[];
}

/** Words in `spelledRight` are never corrected. They come from dictionary.ts. */
export type Search = (query: string, spelledRight?: string[]) => Answer;

const FIELD_WEIGHTS = { title: 4, keywords: 3, summary: 1.5, body: 0.5 };

function createLookup(entries: IndexEntry[]): Lookup {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: indexWords,
    processTerm: stem,
    searchOptions: {
      boost: FIELD_WEIGHTS,
      tokenize: (word) => [word],
      // Repeating a word gains little, and adding search words never weakens the others.
      bm25: { k: 0.5, b: 0, d: 0.5 },
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  return (word) => new Map(index.search(word).map((hit) => [hit.id as number, hit]));
}

function namesOf({ title, keywords }: IndexEntry): string[][] {
  return [title, ...keywords].map(splitWords);
}

function candidate(entry: IndexEntry): Candidate {
  const names = namesOf(entry).map(plainPhrase);
  return { entry, names: names.sort((a, b) => b.length - a.length) };
}

/** Each word once, the commonest first. */
function vocabulary(texts: string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of texts.flatMap(indexWords)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
}

export function createSearch(entries: IndexEntry[]): Search {
  const lookup = createLookup(entries);
  const candidates = entries.map(candidate);
  const allNames = entries.flatMap(namesOf).map(phrase).join('|');
  const mainWords = vocabulary(
    entries.flatMap(({ title, keywords, summary }) => [title, ...keywords, summary]),
  );
  const bodyWords = (): string[] => vocabulary(entries.map(({ body }) => body));
  const mainStems = new Set(mainWords.map(stem));
  const isKnown = (word: string): boolean =>
    isGrammar(word) || isVague(word) || lookup(word).size > 0;
  const isInAName = (words: string[]): boolean => allNames.includes(phrase(words));

  /** Puts spaces where the site has them: "spread sheet" is one word, and "helpdesk" is two. */
  function respace(words: string[]): string[] {
    const spaced: string[] = [];
    for (const word of words) {
      const last = spaced[spaced.length - 1];
      if (last && mainStems.has(stem(last + word)) && !isInAName([last, word])) {
        spaced[spaced.length - 1] += word;
      } else {
        const halves = [...word].map((_, at) => [word.slice(0, at), word.slice(at)]);
        spaced.push(...((!isKnown(word) && halves.find(isInAName)) || [word]));
      }
    }
    return spaced;
  }

  /** A word from deep in a page must be a closer match, or any word would be near to one. */
  function correct(word: string): string | undefined {
    if (word.endsWith('+') && lookup(word.slice(0, -1)).size > 0) return word.slice(0, -1);
    const likely = [...mainWords, ...QUESTION_WORDS];
    return nearestWord(word, likely) ?? nearestWord(word, bodyWords(), { strict: true });
  }

  /** Whether the site has only this word's stem, and names nothing by that stem. */
  function isOtherActivity(word: string): boolean {
    if (!isIngForm(word) || mainWords.includes(word) || bodyWords().includes(word)) return false;
    return !candidates.some(({ names }) => names.includes(phrase([word])));
  }

  /** Such a word counts as a passing mention, so that another word must bear it out. */
  const cautiousLookup: Lookup = (word) => {
    const hits = lookup(word);
    if (!isOtherActivity(word)) return hits;
    return new Map([...hits].map(([id, hit]) => [id, { ...hit, match: { [word]: ['body'] } }]));
  };

  return (query, spelledRight = []) => {
    const typed = respace(splitWords(query));
    const corrections = new Map<string, string>();
    const unknown: string[] = [];
    for (const word of new Set(typed)) {
      const related = isKnown(word) ? undefined : relatedForm(word, mainWords);
      if (related) {
        corrections.set(word, related);
        continue;
      }
      // A slip can have the stem of another word: "beginers" has that of "begin".
      const meant = isKnown(word) ? soundAlike(word, mainWords) : correct(word);
      // The stemmer misses a few plurals, such as "viruses".
      const mayChange = !spelledRight.includes(word) || meant === `${word}es`;
      if (meant && mayChange) corrections.set(word, meant);
      else if (!isKnown(word)) unknown.push(word);
    }
    const words = typed.map((word) => corrections.get(word) ?? word);
    const subjects = words.filter((word) => !isGrammar(word) && !isVague(word));
    if (subjects.length > 0 && subjects.every(isOtherActivity)) {
      return { found: [], corrections: [...corrections], unknown: subjects };
    }
    return {
      found: rank(words, candidates, cautiousLookup),
      corrections: [...corrections],
      unknown,
    };
  };
}
