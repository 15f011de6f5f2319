import { render, screen, within } from '@testing-library/react';
import { CourseInfo } from './CourseInfo';
import { NextSteps } from './NextSteps';
import { Topics } from './Topics';
import { VersionNotice } from './VersionNotice';

const messages = new Proxy(
  {},
  { get: (_target, name) => ({ html: `<p>${name}</p>`, text: name }) },
);
const closes_on = { iso: '2026-06-01', text: '1 June 2026' };
const exam = (changes = {}) => ({
  kind: 'certification',
  title: 'A+',
  file_name: 'a-plus',
  level: 'entry',
  availability: 'open',
  duration: { text: '3-6 Months', weeks: 26 },
  exam_details: { number_of_questions: 75 },
  version: { state: 'open' },
  before: [],
  after: [],
  ...changes,
});
const fact = (label) => screen.getByText(label).nextElementSibling;

test('what is not set reads "Ask us", and the questions are the exam’s own', () => {
  render(<CourseInfo course={exam()} />);
  for (const label of ['Fee', 'Next start', 'Entry needs'])
    expect(fact(label)).toHaveTextContent('Ask us');
  expect(fact('Questions')).toHaveTextContent('75 questions per exam');
});

test('a fee says whether the exam is included', () => {
  render(<CourseInfo course={exam({ fee: { text: '£350', note: 'Exam not included' } })} />);
  expect(fact('Fee')).toHaveTextContent('£350. Exam not included');
});

test('topics show as weeks', () => {
  render(<Topics topics={[{ week: 2, title: 'Wi-Fi', sections: ['Join <em>one</em>'] }]} />);
  const week = screen.getByRole('heading', { name: /Week 2 ?: Wi-Fi/ }).closest('li');
  expect(within(week).getByRole('listitem')).toHaveTextContent('Join one');
});

test('topics show as a plain list', () => {
  render(<Topics topics={['Wi-Fi', 'Apps']} />);
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
    'Wi-Fi',
    'Apps',
  ]);
  expect(screen.queryByRole('heading')).toBeNull();
});

test.each([
  [{ state: 'open' }, /^$/],
  [{ state: 'open', new_name: 'B+' }, /A\+ is now called B\+\. Exam renamed/],
  [{ state: 'closing', closes_on }, /closes on 1 June 2026\.Exam version closed/],
  [
    { state: 'closed', closes_on, successor: 'X2' },
    /closed on 1 June 2026\. The version after it is X2/,
  ],
  [
    { state: 'discontinued', replaced_by: { label: 'B+', href: '/b' } },
    /closed\. B\+ has replaced it\.Exam no longer offered/,
  ],
])('the version %j is explained', (version, words) => {
  const { container } = render(<VersionNotice course={exam({ version })} messages={messages} />);
  expect(container.textContent).toMatch(words);
});

test('a course that cannot be taken is not offered as a step before', () => {
  const courses = [exam({ href: '/gone', version: { state: 'discontinued' } })];
  const before = [
    { label: 'Gone', href: '/gone' },
    { label: 'Open', href: '/open' },
  ];
  render(<NextSteps course={exam({ before })} content={{ messages, courses }} />);
  expect(screen.getAllByRole('heading', { level: 3 }).map((h) => h.textContent)).toEqual(['Open']);
  expect(screen.queryByText('Good to take after')).toBeNull();
});
