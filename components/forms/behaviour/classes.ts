/** Keeps the list of classes to those of the chosen course. */

/** `wanted` is a class to choose, if it is one of them. */
export function matchClassesToCourse(form: HTMLFormElement, wanted?: string | null): void {
  const select = form.querySelector<HTMLSelectElement>('[name=class]');
  if (!select) return;
  const course = form.querySelector<HTMLSelectElement>('[name=coursename]')!;
  if (wanted) select.value = wanted;
  const chosenGroup = select.selectedOptions[0]?.closest<HTMLElement>('[data-course]');
  course.value ||= chosenGroup?.dataset.course ?? '';
  for (const group of select.querySelectorAll('optgroup')) {
    group.hidden = group.disabled = course.value !== '' && group.dataset.course !== course.value;
  }
  if (!chosenGroup || chosenGroup.hidden) select.value = '';
}
