/**
 * If a page was translated before React arrived, React draws it afresh, without what our scripts
 * had put there. `restore` is given the new element, before the browser paints it.
 */
export function afterRedraw(selector: string, restore: (element: HTMLElement) => void): void {
  let known = document.querySelector(selector);
  new MutationObserver(() => {
    const element = document.querySelector<HTMLElement>(selector);
    if (!element || element === known) return;
    known = element;
    restore(element);
  }).observe(document.documentElement, { childList: true, subtree: true });
}
