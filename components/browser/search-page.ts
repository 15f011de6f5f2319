/** Answers the `?q=` in the address. With no question, the index is never fetched. */
import { showResults, type Shown } from '@/components/search/show-results';
import { searchWithDictionary } from '@/lib/search/dictionary';
import type { IndexEntry } from '@/lib/search/entries';
import { createSearch, type Search } from '@/lib/search/search';

const FRAME = '[data-search]';
const LONGEST_QUERY = 200;
/** A weak signal can leave a download hanging for minutes. */
const PATIENCE_MS = 20_000;

const box = (): HTMLInputElement => document.querySelector('main [name=q]')!;
let search: Search | undefined;
let shown: Shown = { state: 'ready', query: '' };

function show(next: Shown): void {
  shown = next;
  showResults(document.querySelector(FRAME)!, shown);
}

async function download(): Promise<Search> {
  const response = await fetch('/search.json');
  if (!response.ok) throw new Error(`The index answered ${response.status}`);
  return createSearch((await response.json()) as IndexEntry[]);
}

function queryInAddress(): string {
  return (new URLSearchParams(location.search).get('q') ?? '').trim().slice(0, LONGEST_QUERY);
}

async function answerAddress(): Promise<void> {
  const query = queryInAddress();
  const showIfWanted = (next: Shown): void => void (queryInAddress() === query && show(next));
  if (query || shown.query) box().value = query;
  if (!query) return show({ state: 'ready', query });

  show({ state: 'searching', query });
  const fail = (): void => showIfWanted({ state: 'failed', query });
  // The download carries on, so that results still replace the message if they come.
  const timer = setTimeout(() => search || fail(), PATIENCE_MS);
  try {
    search ??= await download();
    const answer = await searchWithDictionary(search, query);
    showIfWanted({ state: answer.found.length > 0 ? 'found' : 'none', query, ...answer });
  } catch {
    fail();
  }
  clearTimeout(timer);
}

// A second search needs no signal, and costs nothing.
addEventListener('submit', (event) => {
  if (event.target !== box().form) return;
  event.preventDefault();
  const address = `?${new URLSearchParams({ q: box().value })}`;
  if (address !== location.search) history.pushState(null, '', address);
  // Puts a phone's keyboard away, and brings the results into view.
  document.querySelector<HTMLElement>(`${FRAME} [role=status]`)!.focus();
  void answerAddress();
});
addEventListener('popstate', () => queryInAddress() === shown.query || answerAddress());
void answerAddress();
