function add(tag: string, properties: object): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement(tag), properties, { onload, onerror }),
    ),
  );
}

/** Nothing runs until all has arrived, so a lost signal leaves the page working as it was. */
async function load([payload, ...framework]: string[]): Promise<void> {
  const preload = (href?: string): Promise<unknown> =>
    add('link', { rel: 'preload', as: 'script', href, fetchPriority: 'low' });
  await Promise.all([payload, ...framework].map(preload));
  await add('script', { src: payload });
  await Promise.all(framework.map((src) => add('script', { src, async: true })));
}

/** Loads React at once if the page has a part that needs it; otherwise for a mouse or keyboard. */
export function loadRuntimeOnDemand(scripts: string[]): void {
  let started = false;
  function start(): void {
    if (!started) load(scripts).catch(() => {});
    started = true;
  }
  // Straight after the first frame, so that the words are never kept waiting by the scripts.
  if (document.querySelector('[data-needs-runtime]'))
    requestAnimationFrame(() => setTimeout(start));
  // With no mouse to ask, Chromium can report one resting in the top corner as the page loads.
  addEventListener(
    'pointermove',
    ({ pointerType, x, y }) => pointerType === 'mouse' && (x || y) && start(),
  );
  // A phone's keyboard sends key presses too, and a search should not cost its owner the framework.
  addEventListener('keydown', (event) => event.target instanceof HTMLInputElement || start());
}
