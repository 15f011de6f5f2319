/** The small things that some fields do when they change. */
import { byId } from './dom';

function addAnother(last: HTMLSelectElement): void {
  const another = last.cloneNode(true) as HTMLSelectElement;
  const field = last.closest('.field')!;
  const count = field.querySelectorAll('select').length + 1;
  another.removeAttribute('id');
  another.setAttribute('aria-label', `${field.querySelector('label')!.textContent}, ${count}`);
  another.options[0]!.text = 'Add another';
  another.value = '';
  last.options[0]!.text = 'Take this one out';
  last.after(another);
}

export function enableControls(form: HTMLFormElement): void {
  form.addEventListener('input', ({ target }) => {
    const control = target as HTMLSelectElement;
    const { fills, several } = control.dataset;
    if (fills && control.value) {
      const day = new Date(`${control.value}T12:00`);
      byId<HTMLInputElement>(fills).value = day.toLocaleDateString('en-GB', { dateStyle: 'long' });
    }
    if (several && control.value && !control.nextElementSibling?.matches('select'))
      addAnother(control);
    const question =
      control.matches('select') &&
      control.parentElement!.querySelector<HTMLElement>('#online-text');
    if (question) question.hidden = !control.value;
  });
  form.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && (event.target as Element).matches('[data-one-line]'))
      event.preventDefault();
  });
}
