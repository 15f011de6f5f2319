import { useEffect, useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';

const CONTROLS = 'input, select, textarea, details, summary, a, button';

/** Copies what the visitor has typed, chosen or opened. */
function copyState(from: Element, to: Element): void {
  if (from instanceof HTMLDetailsElement) Object.assign(to, { open: from.open });
  if (!from.matches('input, select, textarea')) return;
  const { value, checked } = from as HTMLInputElement;
  Object.assign(to, { value }, from.matches('[type=radio]') && { checked });
}

function copyFocus(from: Element, to: HTMLElement): void {
  to.focus({ preventScroll: true });
  const { selectionStart, selectionEnd } = from as HTMLInputElement;
  if (typeof selectionStart === 'number') {
    (to as HTMLInputElement).setSelectionRange(selectionStart, selectionEnd);
  }
}

/**
 * If a translator has changed an island's words, React replaces its elements instead of hydrating
 * them. This notes the present ones, and gives a function that moves their state to any new ones.
 */
function noteControls(container: Element): () => void {
  const before = [...container.querySelectorAll(CONTROLS)];
  let focused = document.activeElement;
  const follow = ({ target }: Event): void => void (focused = target as Element);
  document.addEventListener('focusin', follow);

  return () => {
    document.removeEventListener('focusin', follow);
    const after = [...container.querySelectorAll<HTMLElement>(CONTROLS)];
    // An extension may have added controls of its own, so each is matched among its own kind.
    const kindOf = (element: Element): string => element.tagName + element.getAttribute('name');
    for (const old of before.filter(({ isConnected }) => !isConnected)) {
      const index = after.findIndex((each) => kindOf(each) === kindOf(old));
      if (index < 0) continue;
      const [replacement] = after.splice(index, 1);
      copyState(old, replacement!);
      if (old === focused) copyFocus(old, replacement!);
    }
  };
}

/** It comes before the island, so that its effect runs before the island reads its elements. */
function OnHydrated({ container, restore }: { container: Element; restore: () => void }): null {
  useLayoutEffect(restore, [restore]);
  useEffect(() => container.setAttribute('data-hydrated', ''), [container]);
  return null;
}

export function hydrateIsland(
  container: Element,
  island: ReactElement,
  onCrash: (error: unknown) => void,
): void {
  const tree: ReactNode = (
    <>
      <OnHydrated container={container} restore={noteControls(container)} />
      {island}
    </>
  );
  hydrateRoot(container, tree, {
    // React has recovered by replacing the elements, which is expected on a translated page.
    onRecoverableError: () => {},
    onUncaughtError: onCrash,
  });
}
