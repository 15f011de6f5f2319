import { useSyncExternalStore } from 'react';

const CHANGED = 'querychange';

function subscribe(listener: () => void): () => void {
  const types = ['popstate', CHANGED];
  types.forEach((type) => addEventListener(type, listener));
  return () => types.forEach((type) => removeEventListener(type, listener));
}

/** The address's query, which follows Back and Forward. Empty in the exported HTML. */
export function useQuery(): string {
  return useSyncExternalStore(
    subscribe,
    () => location.search,
    () => '',
  );
}

/** Adds a step to the history without fetching the page again. */
export function pushQuery(query: URLSearchParams): void {
  if (location.search !== `?${query}`) history.pushState(null, '', `?${query}`);
  dispatchEvent(new Event(CHANGED));
}
