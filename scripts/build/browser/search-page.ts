import { showResults, type SearchIndex } from '@/components/search/show-results';

interface Pagefind extends SearchIndex {
  options: (options: object) => Promise<void>;
}

const PAGEFIND = '/pagefind/pagefind.js';

async function openIndex(): Promise<SearchIndex> {
  const pagefind = (await import(PAGEFIND)) as Pagefind;
  // A worker would be a second download, to search a few hundred records.
  await pagefind.options({ noWorker: true, basePath: '/pagefind/' });
  return pagefind;
}

void showResults(document.querySelector('[data-search]')!, openIndex);
