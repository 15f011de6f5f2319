import { render, screen } from '@testing-library/react';
import { dayOf } from '@/lib/model/dates';
import { ClassList, CourseClasses } from './ClassList';

const aClass = (changes = {}) => ({
  name: 'june',
  course: { label: 'A+', href: '/a/', form_value: 'A+' },
  starts: dayOf('2030-06-01'),
  places: 12,
  state: 'open',
  note: '',
  ...changes,
});
const OTHER_COURSE = { href: '/b/', fee: { text: '£99', pounds: 99 } };
const fact = (label) => screen.queryByText(label)?.nextElementSibling.textContent;

function renderList(course) {
  render(<ClassList classes={[aClass()]} courses={[OTHER_COURSE, { href: '/a/', ...course }]} />);
}

test('the number of places is given as the size of the class', () => {
  render(<CourseClasses classes={[aClass()]} />);
  expect([fact('Class size'), fact('Places')]).toEqual(['Up to 12', undefined]);
});

test('a full class says so, and gives no number', () => {
  render(<CourseClasses classes={[aClass({ state: 'full' })]} />);
  expect([fact('Class size'), fact('Places')]).toEqual([undefined, 'This class is full']);
});

test('a class gives its own course’s fee, what that covers, and who studies free', () => {
  renderList({
    fee: { text: '£300', pounds: 300, note: 'Exam included' },
    fee_note: 'Pay in three parts.',
    free_for: 'Carers',
  });
  expect([fact('Fee'), fact('Free for')]).toEqual(['£300', 'Carers']);
  expect(screen.getByRole('listitem').textContent).toContain('Exam included. Pay in three parts.');
});

test('a fee that is not set reads "Ask us"', () => {
  renderList({});
  expect(fact('Fee')).toBe('Ask us');
});
