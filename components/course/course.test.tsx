import { render, screen, within } from '@testing-library/react';
import { CourseInfo } from './CourseInfo';
import { CoursePage } from './CoursePage';
import { ExamComparison } from './ExamComparison';
import { NextSteps } from './NextSteps';
import { Pathway } from './Pathway';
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
  full_name: 'CompTIA A+',
  form_value: 'A+',
  subject: 'fundamentals',
  assessment: 'Multiple Choice Exam',
  file_name: 'a-plus',
  level: 'entry',
  availability: 'open',
  duration: { text: '3-6 Months', weeks: 26 },
  exam_details: { exam_code: 'X1', number_of_questions: 75, type_of_questions: 'Multiple choice' },
  cards: [],
  objectives: [],
  version: { state: 'open' },
  classes: [],
  jobs: [],
  before: [],
  after: [],
  ...changes,
});
const answer = (label) =>
  [...screen.getByText(label).parentElement.querySelectorAll('dd')]
    .map((dd) => dd.textContent)
    .join(' ');
const fact = (label) => screen.getByText(label).nextElementSibling;

test('what is not set reads "Ask us", and the questions are the exam’s own', () => {
  render(<CourseInfo course={exam()} />);
  for (const label of ['Fee', 'Next start', 'Entry needs'])
    expect(fact(label)).toHaveTextContent('Ask us');
  expect(fact('Questions')).toHaveTextContent('75 questions per exam');
});

test('a fee says whether the exam is included', () => {
  render(<CourseInfo course={exam({ fee: { text: '£350', note: 'Exam not included' } })} />);
  expect(answer('Fee')).toBe('£350 Exam not included');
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
  [{ state: 'closing', closes_on }, /until 1 June 2026\.Exam version closed/],
  [
    { state: 'closed', closes_on, successor: 'X2' },
    /sit today is X2\. The figures .* the version before it/,
  ],
  [{ state: 'discontinued', closes_on }, /last exam was on 1 June 2026\.Exam no longer offered/],
])('the version %j is explained', (version, words) => {
  const { container } = render(<VersionNotice course={exam({ version })} messages={messages} />);
  expect(container.textContent).toMatch(words);
});

test('a course that cannot be taken is not offered as a step before', () => {
  const courses = [exam({ href: '/gone', availability: 'no longer offered' })];
  const before = [
    { label: 'Gone', href: '/gone' },
    { label: 'Open', href: '/open' },
  ];
  render(<NextSteps course={exam({ before })} content={{ messages, courses }} />);
  expect(screen.getAllByRole('heading', { level: 3 }).map((h) => h.textContent)).toEqual(['Open']);
  expect(screen.queryByText('Good to take after')).toBeNull();
});

test.each([
  ['Multiple choice', 'Multiple Choice Exam'],
  ['Multiple choice, with no practical tasks', 'Multiple Choice Exam'],
  ['Multiple choice and practical tasks', 'Multiple Choice Exam with practical tasks'],
  ['Performance-based', 'Multiple Choice Exam with practical tasks'],
])('an exam of the type "%s" is assessed by "%s"', (type_of_questions, words) => {
  render(<CourseInfo course={exam({ exam_details: { type_of_questions } })} />);
  expect(answer('Assessment')).toBe(words);
});

test.each([
  [{ label: 'B+', href: '/b' }, 'This course is no longer offered. Take B+ instead.', '/b'],
  [undefined, 'This course is no longer offered.', '/Certifications/'],
])('a course that has ended leads with that, and to %j', (replaced_by, words, href) => {
  const version = { state: 'discontinued', replaced_by };
  const course = exam({ availability: 'no longer offered', version });
  const { container } = render(
    <CoursePage course={course} content={{ messages, courses: [], stories: [] }} />,
  );
  expect(container.querySelector('h1').parentElement.nextElementSibling.textContent).toBe(words);
  expect(container.querySelector('.button')).toHaveAttribute('href', href);
  expect(container.querySelector('[href*="#apply"]')).toBeNull();
});

test.each([true, false])(
  'an outline says that it is a guide when unconfirmed is %s',
  (unconfirmed) => {
    render(
      <CoursePage
        course={exam({ unconfirmed })}
        content={{ messages, courses: [], stories: [] }}
      />,
    );
    expect(screen.queryByText(/Outline not confirmed/) !== null).toBe(unconfirmed);
  },
);

test('the comparison leads with the version to sit, and says which its figures are for', () => {
  const version = { state: 'closed', closes_on, successor: 'X2', successor_questions: 90 };
  render(<ExamComparison exams={[exam({ href: '/a', version })]} />);
  const [code, questions] = screen.getAllByRole('cell');
  expect(code).toHaveTextContent('X2 Open now. Figures are for X1');
  expect(questions).toHaveTextContent('75 Today’s version has up to 90');
});

describe('a pathway', () => {
  const step = (title, subject, before = [], changes = {}) =>
    exam({ title, href: title, subject, before: before.map((href) => ({ href })), ...changes });
  const exams = [
    step('Old', 'fundamentals', [], { availability: 'no longer offered' }),
    step('Security+', 'security', ['Network+']),
    step('Linux+', 'networks', ['Network+']),
    step('Network+', 'networks', ['Old']),
  ];

  test('orders the comparison', () => {
    render(<ExamComparison exams={exams} />);
    const titles = screen.getAllByRole('rowheader').map((cell) => cell.textContent);
    expect(titles).toEqual(['Network+', 'Linux+', 'Security+', 'Old']);
  });

  test('names the course to take first, where that is on another line of the map', () => {
    render(<Pathway courses={exams} />);
    const stops = screen.getAllByRole('link').map((link) => link.textContent);
    expect(stops).toEqual([
      'Old No longer offered',
      'Network+',
      'Linux+',
      'Security+ After Network+',
    ]);
  });
});
