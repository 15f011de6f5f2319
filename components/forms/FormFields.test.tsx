import { render, screen } from '@testing-library/react';
import type { ComponentProps } from 'react';
import { APPLICATION, SETTINGS } from '@/lib/forms/test-support/samples';
import { SubmissionForm } from './SubmissionForm';

// jsdom has no layout.
Element.prototype.scrollIntoView = () => {};

function show(props: Partial<ComponentProps<typeof SubmissionForm>> = {}) {
  render(<SubmissionForm form="application" settings={SETTINGS} {...props} />);
  return document.forms[0]!;
}

test('it posts to the receiver, wherever that is', () => {
  const form = show({ settings: { ...SETTINGS, receiverUrl: 'https://forms.example.org' } });
  expect(form).toHaveAttribute('method', 'post');
  expect(form).toHaveAttribute('action', 'https://forms.example.org/enrolnow');
});

test('every question has a label, and is either required or marked optional', () => {
  show();
  const controls = [...screen.getAllByRole('textbox'), ...screen.getAllByRole('combobox')];
  expect(controls.map((control) => control.getAttribute('name')).sort()).toEqual(
    Object.keys(APPLICATION).sort(),
  );
  for (const control of controls) {
    const optional = !control.hasAttribute('required');
    expect(control).toHaveAccessibleName(optional ? /.\(optional\)$/ : /^[^(]+$/);
  }
});

test.each([
  ['First name', 'text', 'given-name'],
  ['Email address', 'email', 'email'],
  ['Mobile number', 'tel', 'tel'],
  ['Postcode or zip code', 'text', 'postal-code'],
])('%s has the right keyboard and can be filled in by the browser', (label, type, autocomplete) => {
  show();
  expect(screen.getByLabelText(label)).toHaveAttribute('type', type);
  expect(screen.getByLabelText(label)).toHaveAttribute('autocomplete', autocomplete);
});

test('a field is described by its hint and its error', () => {
  show({ setback: { errors: { employment: 'Choose your employment status' } } });
  const select = screen.getByLabelText('Employment status');
  expect(select).toHaveAttribute('aria-invalid', 'true');
  expect(select).toHaveAccessibleDescription(
    'We ask so that we can suggest support. Error: Choose your employment status',
  );
});

test('answers come back as text, selects too', () => {
  const answers = { ...APPLICATION, fname: '"><b>hi</b> $&' };
  const form = show({ answers, setback: { failure: 'not-stored' } });
  expect(Object.fromEntries(new FormData(form))).toMatchObject(answers);
  expect(form.querySelector('b')).toBeNull();
});

test.each([undefined, 'A course that has closed'])(
  'with the answer %s, nothing is chosen',
  (value) => {
    show({ answers: value ? { coursename: value } : {} });
    expect(screen.getByLabelText('Course of interest')).toHaveDisplayValue('Choose one');
  },
);

test('it does not claim to have kept answers that the receiver never read', () => {
  show({ setback: { failure: 'too-large' } });
  expect(screen.getByRole('group', { name: /could not send/ })).toHaveTextContent(
    'It was too long',
  );
  expect(screen.getByRole('group', { name: /could not send/ })).not.toHaveTextContent(
    'still in the form',
  );
});

test('it offers the phone and the privacy notice', () => {
  show();
  expect(screen.getByText(/No email address/)).toHaveTextContent('0121 496 0000');
  expect(screen.getByText('privacy notice')).toHaveAttribute('href', '/Privacy%20Notice/');
});
