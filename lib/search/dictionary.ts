/**
 * Keeps an ordinary word from being corrected: "cooking" is not a slip for "cooling". The dictionary
 * has a file for each first letter, which is fetched only when a word is about to be corrected.
 */
import type { Answer, Search } from './search';

export interface DictionaryFile {
  /** The word list's licence asks for this in every copy. */
  copyright: string;
  words: string[];
}

/** On a weak signal, a doubtful correction is better than a long wait. */
const PATIENCE_MS = 4000;

async function downloadWords(letter: string): Promise<string[]> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  try {
    const { signal } = controller;
    const response = await fetch(`/search-dictionary/${letter}.json`, { signal });
    return ((await response.json()) as DictionaryFile).words;
  } catch {
    // The search still answers, and the page says which word it used.
    return [];
  } finally {
    clearTimeout(timer);
  }
}

export async function searchWithDictionary(search: Search, query: string): Promise<Answer> {
  const answer = search(query);
  const doubtful = answer.corrections
    .map(([typed]) => typed)
    .filter((word) => /^[a-z]+$/.test(word));
  if (doubtful.length === 0) return answer;
  const letters = new Set(doubtful.map((word) => word.charAt(0)));
  const lists = await Promise.all([...letters].map(downloadWords));
  return search(query, lists.flat());
}
