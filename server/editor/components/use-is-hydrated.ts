import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => {};

/** This is false on the server, and for the browser's first render, which must match the server's. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
