/** Left alone, a browser scrolls to the box and hides its label and its error above the screen. */
export function goTo(control: HTMLElement): void {
  control.closest('.form-question')!.scrollIntoView();
  control.focus({ preventScroll: true });
}
