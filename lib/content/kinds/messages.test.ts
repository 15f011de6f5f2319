import { MESSAGES } from '@/lib/model/content';
import { contentWith, problemsWith } from '../test-support/folder';

/** As a release before the e-mails wrote it, and then `more`. */
function messages(more: string) {
  const older = MESSAGES.slice(0, MESSAGES.indexOf('Deposit email'));
  return { 'messages.md': `${older.map((name) => `## ${name}\n\nWords.\n\n`).join('')}${more}` };
}

test("an e-mail's wording keeps its paragraphs and bullets, and has a default", async () => {
  const own = '## Place confirmed email\n\nWelcome to **{{name}}**.\n\n- Bring ID\n- Bring a pen\n';
  const content = await contentWith(messages(own));
  expect(content.messages['Place confirmed email'].text).toBe(
    'Welcome to Test Charity.\n\n- Bring ID\n- Bring a pen',
  );
  expect(content.messages['Paying with no link'].text).toContain('0121 496 0000');
});

test('a link that a plain e-mail would lose is refused', async () => {
  const problems = await problemsWith(messages('## Deposit email\n\nSee [this](/about-us).\n'));
  expect(`${problems}`).toContain('Take out the link');
});
