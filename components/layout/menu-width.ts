/** Whether the menu is a bar with dropdowns. The width is the same as in menu.css. */
export function isWide(): boolean {
  return matchMedia('(min-width: 62em)').matches;
}
