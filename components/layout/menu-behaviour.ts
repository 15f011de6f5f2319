/**
 * Adds hover, Escape and closing to menus that already open by tap and keyboard, as `<details>`.
 *
 * The build prints this into every page, and React calls it again when it hydrates. The first call
 * wins and the state lives in the elements, so the menu cannot change as the framework arrives.
 */
export function attachMenuBehaviour(nav: HTMLElement): void {
  if ('attached' in nav.dataset) return;
  nav.dataset.attached = '';

  const all = [...nav.querySelectorAll('details')];
  const dropdowns = all.filter((menu) => 'dropdown' in menu.dataset);
  const closeDropdowns = (spare?: Node | null): void =>
    dropdowns.forEach((menu) => menu.contains(spare ?? null) || setOpen(menu, false));

  for (const menu of all) {
    // Some screen readers say neither that a summary is a button nor whether it is open.
    buttonOf(menu).setAttribute('role', 'button');
    setOpen(menu, menu.open);
    menu.addEventListener('toggle', () => setOpen(menu, menu.open));
  }
  for (const menu of dropdowns) followPointer(menu, () => closeDropdowns(menu));

  // In the phone menu, closing a long list as another is touched would move it from under the finger.
  for (const type of ['click', 'focusin']) {
    document.addEventListener(type, ({ target }) => isWide() && closeDropdowns(target as Node));
  }
  document.addEventListener('keydown', ({ key }) => {
    const innermost = key === 'Escape' && all.filter((menu) => menu.open).pop();
    if (!innermost) return;
    const home = dropdowns.includes(innermost) ? innermost : nav;
    if (home.contains(document.activeElement)) buttonOf(innermost).focus();
    setOpen(innermost, false);
  });
}

/** The same width as in Navigation.module.css. */
function isWide(): boolean {
  return matchMedia('(min-width: 62em)').matches;
}

function buttonOf(menu: HTMLDetailsElement): HTMLElement {
  return menu.firstElementChild as HTMLElement;
}

function setOpen(menu: HTMLDetailsElement, open: boolean): void {
  menu.open = open;
  buttonOf(menu).setAttribute('aria-expanded', String(open));
}

function followPointer(menu: HTMLDetailsElement, closeOthers: () => void): void {
  // Stays set after a link or Escape closes the menu, until the pointer leaves and returns.
  let hovering = false;
  let openedByHover = false;

  // Not `pointerenter`, which also fires when the page scrolls under a resting pointer.
  menu.addEventListener('pointermove', ({ pointerType }) => {
    if (hovering || pointerType !== 'mouse' || !isWide()) return;
    hovering = true;
    openedByHover = !menu.open;
    closeOthers();
    setOpen(menu, true);
  });
  menu.addEventListener('pointerleave', () => {
    if (hovering) setOpen(menu, false);
    hovering = openedByHover = false;
  });
  menu.addEventListener('click', (event) => {
    const target = event.target as Element;
    if (target.closest('a')) setOpen(menu, false);
    if (!target.closest('summary')) return;
    event.preventDefault();
    // Whoever hovers and then clicks means to open it, not to close what the hover opened.
    setOpen(menu, openedByHover || !menu.open);
    openedByHover = false;
  });
}
