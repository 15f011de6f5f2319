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
  followPointer(nav, dropdowns, closeDropdowns);

  // Back shows a page just as it was left, so its menus are shut on the way out.
  const closeAll = (): void => all.forEach((menu) => setOpen(menu, false));
  nav.addEventListener('click', ({ target }) => (target as Element).closest('a') && closeAll());
  addEventListener('pagehide', closeAll);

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

/** How long a pointer on its way down to a link may pause over another part of the bar. */
const GRACE_MS = 400;

function followPointer(
  nav: HTMLElement,
  dropdowns: HTMLDetailsElement[],
  closeDropdowns: (spare: Node) => void,
): void {
  // Stays set after a link or Escape closes the menu, until the pointer leaves and returns.
  let hovered: HTMLDetailsElement | undefined;
  let openedByHover = false;
  let [lastY, descendedAt, timer] = [0, -GRACE_MS, 0];

  function hover(menu?: HTMLDetailsElement): void {
    if (menu === hovered) return;
    if (hovered) setOpen(hovered, false);
    hovered = menu;
    openedByHover = !!menu && !menu.open;
    if (!menu) return;
    closeDropdowns(menu);
    setOpen(menu, true);
  }

  // Not `pointerenter`, which also fires when the page scrolls under a resting pointer.
  document.addEventListener('pointermove', ({ pointerType, target, clientY, timeStamp }) => {
    if (pointerType !== 'mouse' || !isWide()) return;
    if (clientY > lastY) descendedAt = timeStamp;
    lastY = clientY;
    clearTimeout(timer);
    const menu = dropdowns.find((each) => each.contains(target as Node));
    // The straight way to a far link crosses the buttons next door.
    if (hovered?.open && nav.contains(target as Node) && timeStamp - descendedAt < GRACE_MS) {
      timer = window.setTimeout(hover, GRACE_MS, menu);
    } else hover(menu);
  });
  document.body.addEventListener('mouseleave', () => {
    clearTimeout(timer);
    hover();
  });
  for (const menu of dropdowns) {
    buttonOf(menu).addEventListener('click', (event) => {
      event.preventDefault();
      // Whoever hovers and then clicks means to open it, not to close what the hover opened.
      setOpen(menu, (menu === hovered && openedByHover) || !menu.open);
      openedByHover = false;
    });
  }
}
