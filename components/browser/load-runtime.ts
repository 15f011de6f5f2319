/** Set by the page's data: see lib/build/finish/defer-runtime.ts. */
declare const __framework: string[];

function add(tag: string, properties: object): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement(tag), properties, { onload, onerror }),
    ),
  );
}

/** Only Chrome and its kin describe the connection. Elsewhere, go by how long this page took. */
function isSavingData(): boolean {
  const { connection } = navigator as {
    connection?: { saveData?: boolean; effectiveType?: string };
  };
  if (connection) return connection.saveData || /[23]g/.test(connection.effectiveType ?? '');
  return performance.timing.responseEnd - performance.timing.fetchStart > 1500;
}

/** Chrome marks a page that it has translated. Others change its language, or only its words. */
function watchForTranslation(): () => boolean {
  const root = document.documentElement;
  const read = (): string => root.lang + document.querySelector('[data-menu]')!.textContent;
  const built = read();
  return () => root.className.includes('translated-') || read() !== built;
}

/** Loads React when the visitor reaches for the menu, with a mouse or keys, or starts on a form. */
export function loadRuntimeOnDemand(payload: string): void {
  const isTranslated = watchForTranslation();
  let started = false;

  /** React does not start until all has arrived, so a lost signal leaves the page working as it was. */
  async function load(): Promise<void> {
    if (started || isSavingData() || isTranslated()) return;
    started = true;
    await add('script', { src: payload, fetchPriority: 'low' });
    const preload = (href: string): Promise<unknown> =>
      add('link', { rel: 'preload', as: 'script', href, fetchPriority: 'low' });
    await Promise.all(__framework.map(preload));
    if (isTranslated()) return;
    await Promise.all(__framework.map((src) => add('script', { src, async: true })));
  }

  function loadOn(type: string, selector: string): void {
    addEventListener(type, (event) => {
      const { target, pointerType = 'mouse' } = event as PointerEvent;
      // The search box is in the menu, and a search should not cost its owner the framework.
      const reached = (target as Element).closest?.(`${selector}, [role=search]`);
      if (pointerType === 'mouse' && reached?.matches(selector)) load().catch(() => {});
    });
  }
  loadOn('pointermove', '[data-menu]');
  loadOn('keyup', '[data-menu]');
  // React would weigh ten times that page, for the people who can least afford it.
  loadOn('focusin', '[data-form]:not([data-form=callback])');
}
