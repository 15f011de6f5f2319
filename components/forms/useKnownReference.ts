import { useSyncExternalStore } from 'react';
import { tidyReference } from '@/lib/forms/payment';

// In memory only: on a shared computer, the next visitor must not find it.
let justSent: string | undefined;
const listeners = new Set<() => void>();

/** Tells the deposit panel about an application sent from the same page. */
export function shareReference(reference: string): void {
  justSent = reference;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function current(): string {
  const inAddress = new URLSearchParams(location.search).get('reference') ?? '';
  return justSent ?? tidyReference(inAddress) ?? '';
}

/** The visitor's reference, '' if it is not known, or undefined until React is running. */
export function useKnownReference(): string | undefined {
  return useSyncExternalStore(subscribe, current, () => undefined);
}
