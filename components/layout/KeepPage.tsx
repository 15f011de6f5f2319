'use client';

import { useLayoutEffect, useState } from 'react';

const PARTS = 'body > header, body > main, body > footer';

/** Notes the page as the visitor has it, and returns a function that brings it back. */
function notePage(): () => void {
  if (typeof document === 'undefined') return () => {};
  const root = document.documentElement;
  const attributes = [...root.attributes].map(({ name, value }) => [name, value] as const);
  const parts = [...document.querySelectorAll(PARTS)];
  const focused = document.activeElement as HTMLElement | null;
  const { scrollX, scrollY } = window;

  return () => {
    const drawn = document.querySelectorAll(PARTS);
    if (parts.length !== drawn.length || parts.every((part) => part.isConnected)) return;
    for (const [name, value] of attributes) root.setAttribute(name, value);
    drawn.forEach((part, index) => {
      part.textContent = '';
      part.append(...parts[index]!.childNodes);
    });
    // An element that has been moved is no longer the `:target`, which the finder must make good.
    dispatchEvent(new Event('redrawn'));
    focused?.focus({ preventScroll: true });
    scrollTo(scrollX, scrollY);
  };
}

/**
 * If a translator or an extension has changed the page, React draws it again as it was built. This
 * puts the visitor's own back before the next paint: their answers, their results, their language.
 * It relies on every part keeping its state in its elements, as the menu and the forms do.
 */
export function KeepPage(): null {
  const [bringBack] = useState(notePage);
  useLayoutEffect(bringBack, [bringBack]);
  return null;
}
