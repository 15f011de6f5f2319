let loading: Promise<unknown> | undefined;

/** Fetches React and the islands once. After a failure, the next call tries again. */
export function loadIslands(): Promise<unknown> {
  return (loading ??= new Promise((onload, onerror) => {
    const src = document.querySelector<HTMLElement>('[data-islands]')!.dataset.islands;
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  }).catch((error) => {
    loading = undefined;
    throw error;
  }));
}

/** The page works without React, so it is left alone with Save-Data, or if the signal is lost. */
export function improvePage(): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (!connection?.saveData) loadIslands().catch(() => {});
}
