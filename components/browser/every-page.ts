import { forgetWhenDue } from '../forms/memory';
import { isWide } from '../layout/menu-width';
import { improvePage } from './load-islands';

const menu = document.querySelector('[data-island=menu]')!;

function reachForMenu(event: Event): void {
  const { target, pointerType = 'mouse' } = event as PointerEvent;
  // The search box is in the menu, and a search should not cost its owner React.
  if (pointerType === 'mouse' && !(target as Element).closest('[role=search]')) improvePage();
}

menu.addEventListener('pointermove', reachForMenu);
menu.addEventListener('keyup', reachForMenu);
// On a tablet the dropdowns lie over the page, and React shuts one when something else is tapped.
menu.addEventListener('click', ({ target }) => {
  if (isWide() && (target as Element).closest('summary')) improvePage();
});

// Back shows a page just as it was left. A phone has no React to shut its menu on the way out.
addEventListener('pagehide', () => {
  for (const details of menu.querySelectorAll('details')) details.open = false;
});

forgetWhenDue();
