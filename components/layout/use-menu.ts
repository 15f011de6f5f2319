/** Adds hover, Escape and closing to a menu that already opens by tap and keyboard. */
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type PointerEvent,
} from 'react';
import type { DisclosureState } from './Disclosure';
import { isWide } from './menu-width';

/** The name of the phone menu itself. Each dropdown is named by its label. */
export const PHONE_MENU = 'phone menu';

/** How long a pointer on its way down to a link may pause over another part of the bar. */
const GRACE_MS = 400;

function dropdownAround(element: EventTarget | null): string | undefined {
  return (element as Element | null)?.closest?.<HTMLElement>('[data-dropdown]')?.dataset.dropdown;
}

interface Menu {
  /** The ref and the event handlers for the `nav` element. */
  navProps: ComponentProps<'nav'>;
  isHydrated: boolean;
  disclosure: (name: string) => DisclosureState;
}

export function useMenu(): Menu {
  const nav = useRef<HTMLElement>(null);
  /** The names of what is open, with the latest last. */
  const [open, setOpen] = useState<string[]>();
  const pointer = useRef({
    /** This stays set after a link or Escape shuts the dropdown, until the pointer leaves and returns. */
    hovered: undefined as string | undefined,
    hasOpenedIt: false,
    y: 0,
    descendedAt: -GRACE_MS,
    timer: 0,
  });

  function setIsOpen(name: string, isOpen: boolean): void {
    setOpen((names = []) => {
      if (names.includes(name) === isOpen) return names;
      return isOpen ? [...names, name] : names.filter((each) => each !== name);
    });
  }

  // The visitor may have opened something, or be hovering over it, before React arrives.
  useLayoutEffect(() => {
    const opened = [...nav.current!.querySelectorAll('details[open]')].map(
      (details) => dropdownAround(details) ?? PHONE_MENU,
    );
    const canHover = isWide() && matchMedia('(hover: hover)').matches;
    const hovered = canHover
      ? dropdownAround(nav.current!.querySelector('[data-dropdown]:hover'))
      : undefined;
    Object.assign(pointer.current, { hovered, hasOpenedIt: !opened.includes(hovered!) });
    setOpen(hovered ? [hovered] : opened);
  }, []);

  useEffect(() => {
    // In the phone menu, shutting a long list as another is touched would move it from under the finger.
    function shutOthers({ target }: Event): void {
      if (isWide())
        setOpen((names = []) => names.filter((name) => name === dropdownAround(target)));
    }
    // A hovered dropdown must shut too, so the key is heard wherever the focus is.
    function shutLatest({ key }: KeyboardEvent): void {
      const name = open?.[open.length - 1];
      if (key !== 'Escape' || !name) return;
      const part =
        name === PHONE_MENU
          ? nav.current!
          : nav.current!.querySelector(`[data-dropdown="${name}"]`)!;
      if (part.contains(document.activeElement)) part.querySelector('summary')!.focus();
      setIsOpen(name, false);
    }
    document.addEventListener('click', shutOthers);
    document.addEventListener('focusin', shutOthers);
    document.addEventListener('keydown', shutLatest);
    return () => {
      document.removeEventListener('click', shutOthers);
      document.removeEventListener('focusin', shutOthers);
      document.removeEventListener('keydown', shutLatest);
    };
  }, [open]);

  function hover(name: string | undefined): void {
    const { hovered } = pointer.current;
    if (name === hovered) return;
    pointer.current.hovered = name;
    pointer.current.hasOpenedIt = name !== undefined && !open?.includes(name);
    if (name) setOpen([name]);
    else setIsOpen(hovered!, false);
  }

  // Not `onPointerEnter`, which also fires when the page scrolls under a resting pointer.
  function onPointerMove({ pointerType, target, clientY, timeStamp }: PointerEvent): void {
    if (pointerType !== 'mouse' || !isWide()) return;
    const state = pointer.current;
    if (clientY > state.y) state.descendedAt = timeStamp;
    state.y = clientY;
    clearTimeout(state.timer);
    const name = dropdownAround(target);
    // The straight way to a far link crosses the buttons next door.
    const isCrossing = open?.includes(state.hovered!) && timeStamp - state.descendedAt < GRACE_MS;
    if (isCrossing) state.timer = window.setTimeout(hover, GRACE_MS, name);
    else hover(name);
  }

  function onPointerLeave(): void {
    clearTimeout(pointer.current.timer);
    hover(undefined);
  }

  function press(name: string): void {
    // Whoever hovers and then clicks means to open it, and not to shut what the hover opened.
    const staysOpen = pointer.current.hovered === name && pointer.current.hasOpenedIt;
    pointer.current.hasOpenedIt = false;
    setIsOpen(name, staysOpen || !open?.includes(name));
  }

  return {
    navProps: {
      ref: nav,
      onPointerMove,
      onPointerLeave,
      onClick: ({ target }) => (target as Element).closest('a') && setOpen([]),
    },
    isHydrated: open !== undefined,
    disclosure: (name) => ({
      isOpen: open?.includes(name),
      onPress: () => press(name),
      onToggle: (isOpen) => setIsOpen(name, isOpen),
    }),
  };
}
