/** The part of Pagefind that we use. */
export interface SearchIndex {
  search: (query: string) => Promise<{ results: { data: () => Promise<Found> }[] }>;
}

interface Found {
  /** Written by lib/search/records.ts. */
  meta: { title: string; href: string; kind: string; summary: string };
}

/** Each result is a download of its own. */
const MOST_SHOWN = 10;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function listItem({ meta: { title, href, kind, summary } }: Found): HTMLElement {
  const link = Object.assign(element('a', title), { href });
  return element('li', element('small', kind), element('h2', link), element('p', summary));
}

function countLine(count: number, query: string): string {
  if (count > MOST_SHOWN) return `The best ${MOST_SHOWN} of ${count} results for “${query}”`;
  return `${count || 'No'} ${count === 1 ? 'result' : 'results'} for “${query}”`;
}

/** Answers the `?q=` in the address. With no question, the index is never fetched. */
export async function showResults(
  frame: HTMLElement,
  open: () => Promise<SearchIndex>,
): Promise<void> {
  const query = (new URLSearchParams(location.search).get('q') ?? '').trim().slice(0, 200);
  if (!query) return;
  for (const box of document.querySelectorAll<HTMLInputElement>('main [name=q]')) box.value = query;

  const status = frame.querySelector('[role=status]')!;
  status.textContent = 'Searching…';
  try {
    const { results } = await (await open()).search(query);
    const found = await Promise.all(results.slice(0, MOST_SHOWN).map((result) => result.data()));
    frame.querySelector('ol')!.replaceChildren(...found.map(listItem));
    frame.dataset.search = found.length > 0 ? 'found' : 'none';
    status.textContent = countLine(results.length, query);
  } catch {
    frame.dataset.search = 'failed';
    status.textContent = 'The search did not work.';
  }
}
