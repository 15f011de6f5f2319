/** Decides which records answer a question, and in what order. */
import type { SearchResult } from 'minisearch';
import type { IndexEntry } from './entries';
import { isGrammar, isVague, plainPhrase } from './words';

/** A vague word only settles the order of records that other words have found. */
const VAGUE_WEIGHT = 0.25;
/** How much of a question a record must have, outside its body, to do without the rest. */
const LEAST_SHARE = { named: 0.3, unnamed: 0.5 };
/** A word that is in no more records than this means something even deep in a page. */
const RARE = 3;
/** A partial or passing match that scores less than this part of the best one is noise. */
const LEAST_SCORE = 0.2;
/** What a title or a search word adds when it is the whole question. A part of it adds less. */
const NAME_SCORE = 40;
const MOST_NEAR_MISSES = 3;

export interface Candidate {
  entry: IndexEntry;
  /** Its title and each of its keywords, as a `plainPhrase`, longest first. */
  names: string[];
}

/** The records that have a word, by their place among the candidates. */
export type Lookup = (word: string) => Map<number, SearchResult>;

interface Term {
  hits: Map<number, SearchResult>;
  /** Its part of the question's meaning. Rarer words carry more. */
  share: number;
}

interface Question {
  /** The whole of it, as a `plainPhrase`. */
  asked: string;
  /** A sentence has words that are beside the point: "my son needs a laptop for school". */
  isSentence: boolean;
  needed: Term[];
  vague: Term['hits'][];
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function readQuestion(words: string[], lookup: Lookup, records: number): Question {
  const subjects = [...new Set(words)].filter((word) => !isGrammar(word));
  // With nothing else to go on, the vague words that the site has must do.
  const vague = subjects.every(isVague)
    ? subjects.filter((word) => lookup(word).size === 0)
    : subjects.filter(isVague);
  const needed = subjects.filter((word) => !vague.includes(word)).map(lookup);
  const rarity = ({ size }: Term['hits']): number => Math.log(1 + records / (size + 1));
  const meaning = sum(needed.map(rarity));
  return {
    asked: plainPhrase(words),
    isSentence: words.some(isGrammar),
    needed: needed.map((hits) => ({ hits, share: rarity(hits) / meaning })),
    vague: vague.map(lookup),
  };
}

/** In the title, the keywords or the summary. */
function isProminent(hit?: SearchResult): boolean {
  return Object.values(hit?.match ?? {}).some((fields) => fields.some((field) => field !== 'body'));
}

interface Match {
  entry: IndexEntry;
  score: number;
  /** Every word that matters is prominent in it. */
  whole: boolean;
}

/** Undefined for a record that does not answer the question. */
function match({ entry, names }: Candidate, id: number, question: Question): Match | undefined {
  const { asked, isSentence, needed, vague } = question;
  const prominent = needed.filter(({ hits }) => isProminent(hits.get(id)));
  const share = sum(prominent.map((term) => term.share));
  const name = names.find((each) => asked.includes(each))?.trim() ?? '';
  const isPhrase = name.includes(' ');

  // Any long page has a few common words somewhere in it.
  const isTelling =
    share > 0 || needed.length === 1 || needed.some(({ hits }) => hits.size <= RARE);
  const byEveryWord = isTelling && needed.every(({ hits }) => hits.has(id));
  const leastShare = name ? (isSentence || isPhrase ? 0 : LEAST_SHARE.named) : LEAST_SHARE.unnamed;
  // "How much" leads to the fees, but not in a question about something that we do not teach.
  const byPhrase = isPhrase && needed.every(({ hits }) => hits.size > 0);
  if (!byEveryWord && !byPhrase && share <= leastShare) return undefined;

  const scoreIn = (hits: Term['hits']): number => hits.get(id)?.score ?? 0;
  const words =
    sum(needed.map(({ hits }) => scoreIn(hits))) + VAGUE_WEIGHT * sum(vague.map(scoreIn));
  // Words in an editor's own order are far better evidence than one word by itself.
  const named = (name.length / asked.trim().length) ** (isPhrase ? 0.5 : 1);
  const score = (words * (1 + share) + NAME_SCORE * named) * (entry.weight ?? 1);
  return { entry, score, whole: prominent.length === needed.length };
}

/**
 * A sentence that no record answers gets those that are about a part of it. One with a word that is
 * nowhere on the site does not, because that word may be its subject.
 */
function nearMisses(candidates: Candidate[], { isSentence, needed }: Question): IndexEntry[] {
  if (!isSentence || needed.some(({ hits }) => hits.size === 0)) return [];
  const scoreOf = (id: number): number =>
    sum(
      needed
        .map(({ hits }) => hits.get(id))
        .filter(isProminent)
        .map((hit) => hit?.score ?? 0),
    );
  return candidates
    .map(({ entry }, id) => ({ entry, score: scoreOf(id) * (entry.weight ?? 1) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_NEAR_MISSES)
    .map(({ entry }) => entry);
}

export function rank(words: string[], candidates: Candidate[], lookup: Lookup): IndexEntry[] {
  const question = readQuestion(words, lookup, candidates.length);
  const matches = candidates
    .flatMap((candidate, id) => match(candidate, id, question) ?? [])
    .sort((a, b) => b.score - a.score);
  if (matches.length === 0) return nearMisses(candidates, question);
  return matches
    .filter(({ whole, score }) => whole || score > matches[0]!.score * LEAST_SCORE)
    .map(({ entry }) => entry);
}
