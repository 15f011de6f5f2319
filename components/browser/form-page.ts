/** A page with a form gets this in place of ./every-page.ts. It decides when the form needs React. */
import './every-page';
import { hasMemory } from '../forms/memory';
import { improvePage, loadIslands } from './load-islands';

const form = document.querySelector<HTMLFormElement>('[data-form]')!;
const query = new URLSearchParams(location.search);

for (const island of document.querySelectorAll('main [data-island]')) {
  island.addEventListener('focusin', improvePage);
}
if (form.contains(document.activeElement) || hasMemory(form.dataset.memory!)) improvePage();

// Our server fills these in from the address, but a plain static host cannot.
const course = form.querySelector<HTMLSelectElement>('[name=coursename]');
if (course && !course.value && query.has('course')) {
  const option = [...course.options].find(({ value }) => value === query.get('course'));
  if (option) option.selected = true;
  if (!option || query.has('class')) improvePage();
}
const topic = form.querySelector<HTMLSelectElement>('[name=topic]');
const linked = topic && [...topic.options].find(({ value }) => value === query.get('topic'));
if (linked && !topic.value) linked.selected = true;
const reference = document.querySelector<HTMLInputElement>('[name=client_reference_id]');
if (reference && !reference.value && query.has('reference')) improvePage();

// Without a payment link, the only way to pay is the buy button, and that needs React.
const deposit = reference?.form;
if (deposit && !deposit.hasAttribute('action')) {
  deposit.addEventListener('submit', (event) => {
    if (deposit.closest('[data-hydrated]')) return;
    event.preventDefault();
    // A lost signal leaves the button as it was, to be pressed again.
    loadIslands().catch(() => {});
    deposit.closest<HTMLElement>('[data-island]')!.dataset.pressed = '';
  });
}
