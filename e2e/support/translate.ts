import type { Page } from '@playwright/test';
import { hydrate } from './test';

/** As Chrome does it: each piece of text is replaced by a new one, inside two `font` elements. */
export function translate(page: Page, part = 'body') {
  return page.locator(part).evaluate((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      const parent = text.parentElement!;
      if (!text.data.trim() || parent.closest('script, style, textarea, font, [translate=no]'))
        continue;
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).append(`«${text.data}»`);
      text.replaceWith(parent.matches('option') ? outer.textContent : outer);
    }
  });
}

/** React finds other words than it rendered, so it replaces the elements of its islands. */
export async function translateThenHydrate(page: Page) {
  await translate(page, 'header');
  await hydrate(page);
}
