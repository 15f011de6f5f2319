import { TextDecoder } from 'node:util';
import { render, screen } from '@testing-library/react';
import { plainDifference } from '../model/differences';
import { BeforeAndAfter } from '../screens/BeforeAndAfter';
import { PublishProgress } from './PublishProgress';

// jsdom lacks it, and these are drawn only on the server.
Object.assign(globalThis, { TextDecoder });

const lines = (count, word = 'Line') =>
  Array.from({ length: count }, (_, at) => `${word} ${at}\n`).join('');
function compared({ path = 'pages/a.md', beforeLabel = 'Before', ...sides }) {
  const [before, after] = [sides.before, sides.after].map((side) => side && Buffer.from(side));
  const versions = { path, before, after };
  const labels = { beforeLabel, afterLabel: 'After' };
  return render(
    <BeforeAndAfter {...versions} difference={plainDifference(versions)} labels={labels} />,
  ).container;
}
const textsOf = (container, tag) =>
  [...container.querySelectorAll(tag)].map((each) => each.textContent);

test('only the changed lines and their neighbours are shown, each side named and its words marked', () => {
  const [before, after] = ['10', '<b>'].map(
    (fee) => `${lines(9)}The fee is ${fee} now\n${lines(9, 'End')}`,
  );
  const shown = compared({ before, after, beforeLabel: 'Theirs' });
  expect(textsOf(shown, 'strong, p')).toEqual([
    'Unchanged: Line 7\nLine 8',
    ...['Theirs', 'The fee is 10 now', 'After', 'The fee is <b> now'],
    'Unchanged: End 0\nEnd 1',
  ]);
  expect(textsOf(shown, 'del, ins')).toEqual(['10', '<b>']);
});

test('two large files with nothing in common are cut short, and say so', () => {
  const { textContent } = compared({ before: lines(30_000), after: lines(30_000, 'Row') });
  expect(textContent).toMatch(/Line 0.*Row 0.*more changes than can be shown/s);
  expect(textContent.length).toBeLessThan(20_000);
});

test.each([
  [{ path: 'a.JPG', after: new Uint8Array(2500) }, 'This picture is new (3 KB).'],
  [{ path: 'a.pdf', before: new Uint8Array(1) }, 'This PDF is removed.'],
  [{ before: 'a\r\n', after: 'a\n' }, 'The words are the same in both.'],
])('a sentence stands in where lines would not help', (props, sentence) => {
  expect(compared(props).textContent).toBe(sentence);
});

const job = { id: '1', title: 'Mobile', paths: [], startedAt: 0, warnings: [] };

test('progress has a named bar, and ends with the time in Birmingham and a link', () => {
  render(<PublishProgress job={{ ...job, stage: 'drawing' }} />);
  expect(screen.getByRole('progressbar', { name: /making the pages/ })).toBeVisible();
  const liveAt = Date.parse('2020-07-01T13:02Z');
  render(<PublishProgress job={{ ...job, stage: 'live', liveAt }} href="/Mobile/" />);
  expect(screen.getByText('Live at 14:02 on 1 July 2020')).toBeVisible();
  expect(screen.getByRole('link')).toHaveAttribute('href', '/Mobile/');
});

test('pages that were not copied to their host are not called live', () => {
  const { container } = render(
    <PublishProgress job={{ ...job, stage: 'live', notCopied: true }} />,
  );
  expect(container).toHaveTextContent('could not be copied');
  expect(container).not.toHaveTextContent('Live at');
  expect(container.querySelector('form')).toBeNull();
  expect(screen.getByRole('link', { name: /Try again/ })).toBeVisible();
});

test('each mistake links to its field', () => {
  const mistakes = [
    {
      path: 'news/a b.md',
      title: 'Open Day',
      field: ['date', 'Date'],
      line: 3,
      message: 'Fill it in.',
    },
  ];
  render(<PublishProgress job={{ ...job, stage: 'failed', cause: 'A mistake.', mistakes }} />);
  expect(screen.getByRole('alert')).toHaveTextContent('Open Day: Date Fill it in.');
  expect(screen.getByRole('link')).toHaveAttribute('href', '/office/website/news/a%20b.md#date');
});
