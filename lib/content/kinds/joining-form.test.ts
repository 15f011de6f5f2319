import { readFileSync } from 'node:fs';
import { PAGE_WORDS } from '@/lib/model/learner-words';
import { readContent } from '../load';
import { contentWith, only, problemsWith } from '../test-support/folder';

const file = (body) => ({ 'joining-form.md': `---\n---\n\n${body}` });

test('a folder with no joining form gets the one that is shipped', async () => {
  expect(readFileSync('lib/content/defaults/joining-form.md', 'utf8')).toContain('unconfirmed:');
  const { joiningForm } = await contentWith({});
  expect(joiningForm.map(({ isPrivate }) => isPrivate)).toEqual([false, false, false, false, true]);
});

test('a heading is a question, with its help, its choices and its marks', async () => {
  const { joiningForm } = await contentWith(
    file(
      '## Tea?\n\nWe have some.\n\n* Yes\n* No\n\n## Diet (Optional)\n\n## Health (optional, private)',
    ),
  );
  expect(joiningForm).toMatchObject([
    { question: 'Tea?', help: 'We have some.', choices: ['Yes', 'No'], isOptional: false },
    { question: 'Diet', choices: [], isOptional: true, isPrivate: false },
    { question: 'Health', isOptional: true, isPrivate: true },
  ]);
});

test.each([
  ['## Tea?\n\n## Tea? (optional)', 6, 'asked twice'],
  ['## Tea?\n\n- Yes\n- Yes', 4, 'same choice twice'],
  ['Tea?', 4, 'Start each question with ##'],
])('%j is a mistake', async (body, line, words) => {
  expect(await problemsWith(file(body))).toEqual(only(`joining-form.md:${line}`, words));
});

test('each shipped language has every word of the page, and every line of the form', async () => {
  const { languages, joiningForm } = (await readContent('content')).content;
  const lines = joiningForm.flatMap(({ question, help, choices }) => [question, help, ...choices]);
  expect(languages).toHaveLength(4);
  for (const { learnerWords, joiningLines } of languages) {
    expect(Object.keys(PAGE_WORDS).filter((word) => !learnerWords[word])).toEqual([]);
    expect(lines.filter((line) => !joiningLines[line])).toEqual([]);
  }
}, 60_000);
