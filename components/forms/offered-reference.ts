/** The form and the deposit panel are separate React roots, so they share a reference through this. */
import { useSyncExternalStore } from 'react';

let offered: string | undefined;
const listeners = new Set<() => void>();

/** An empty reference clears the panel's box. */
export function offerReference(reference: string): void {
  offered = reference;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useOfferedReference(): string | undefined {
  return useSyncExternalStore(
    subscribe,
    () => offered,
    () => undefined,
  );
}
