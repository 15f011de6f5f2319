import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { course, emptyFolder, folderWith, page, write } from '@/lib/content/test-support/folder';
import { MESSAGES } from '@/lib/model/content';
import { moneyChanges } from './money';

const LINK = 'https://buy.stripe.com/abc';

/** What would be added or altered if the file went from one text to the other. */
async function between(before: string | null, after: string, path = 'pages/news.md') {
  process.env.CONTENT_DIR = folderWith({ [path]: before });
  const kept = emptyFolder();
  write(kept, { next: after });
  const changes = await moneyChanges({ [path]: join(kept, 'next') });
  return changes.flatMap(({ details, messages }) => [...details, ...messages]);
}

test.each([
  `[Give](${LINK})`,
  `[Give][1]\n\n[1]: ${LINK}`,
  `<${LINK}>`,
  '[Give](https://buy.str&#105;pe&period;com/abc)',
  '[Give](https://buy\\.stripe\\.com/abc)',
  '[Give](https://buy.%73tripe.com/abc)',
  '[Give](https://buy.str\u200Bipe.com/abc)',
  `[![A card](card.png)](${LINK})`,
  `[Give](/donate "${LINK}")`,
  `| How |\n| - |\n| ${LINK} |`,
  `\`\`\`\n${LINK}\n\`\`\``,
  `## ${LINK}`,
])('%j adds a payment link', async (body) => {
  expect(await between(page(), page(body))).toEqual([LINK]);
});

test('so does an address that is broken up by formatting, or escaped in a field', async () => {
  expect(await between(page(), page('pay**pal**<!-- -->.me/a'))).toEqual(['paypal.me/a']);
  expect(await between(page(), page('Hi', { summary: '"pay\\x70al.me/a"' }))).toEqual([
    'paypal.me/a',
  ]);
});

test('a link counts as new when it is altered, copied or brought out of hiding', async () => {
  const text = page(`[Give](${LINK})`);
  expect(await between(text, page(`[Give](${LINK}D)`))).toEqual([`${LINK}D`]);
  expect(await between(null, text)).toEqual([LINK]);
  expect(await between(page(`<!-- ${LINK} -->`), text)).toEqual([LINK]);
  expect(await between(page(`[Give](${LINK})`, { draft: 'yes' }), text)).toEqual([LINK]);
});

test('a link to any website counts if it takes the place of a payment link', async () => {
  const [text, other] = [page(`[Give](${LINK})`), 'https://elsewhere.example/'];
  expect(await between(text, page(`[${LINK}](${other})`))).toEqual([other]);
  expect(await between(text, page(`[Give](${LINK}) or [read](${other})`))).toEqual([]);
});

test.each(['duration', 'next_start', 'search_words'])('a course’s %s is searched', async (name) => {
  const after = course({ [name]: 'paypal.me/a' });
  expect(await between(course(), after, 'training/email.md')).toEqual(['paypal.me/a']);
});

test('a link that is reworded, hidden or taken out is no change to how people pay', async () => {
  const text = page(`[Give](${LINK})`);
  for (const after of [page(`New.\n\nGo to ${LINK}.`), page(LINK, { draft: 'yes' }), page()])
    expect(await between(text, after)).toEqual([]);
});

describe('the shared messages', () => {
  const messages = (own = {}, end = '') =>
    MESSAGES.map((name) => `## ${name}\n\n${own[name] ?? 'Words.'}\n\n`).join('') + end;
  const edit = (before, after) => between(before, after, 'messages.md');

  test('only those about money are guarded', async () => {
    expect(await edit(messages(), messages({ 'No news': 'One.\n\nTwo.' }))).toEqual([]);
    expect(await edit(messages(), messages({ 'Deposit email': 'Post us cash.' }))).toEqual([
      ['Deposit email', 'Post us cash.'],
    ]);
  });

  test('one cannot be altered from elsewhere in the file, or taken out', async () => {
    const heading = 'Deposit through the office';
    const linked = (to) => messages({ 'No news': `[1]: ${to}\n\nWords.`, [heading]: '[Pay][1]' });
    expect(await edit(linked('/donate'), linked('https://a.example'))).toEqual([[heading, 'Pay']]);
    expect(await edit(messages(), messages().replace(/## Paying[^]*/, ''))).toEqual([
      ['Paying with no link', ''],
      ['Place offered email', ''],
    ]);
  });

  test('deleting the file alters them all', async () => {
    process.env.CONTENT_DIR = folderWith({ 'messages.md': messages() });
    expect((await moneyChanges({ 'messages.md': null }))[0].messages).toHaveLength(4);
  });

  test('a link to them is judged as they are', async () => {
    const folder = (process.env.CONTENT_DIR = folderWith({ 'messages.md': messages() }));
    symlinkSync(join(folder, 'messages.md'), join(folder, 'README.md'));
    const kept = emptyFolder();
    write(kept, { next: messages({ 'Deposit email': 'Cash.' }) });
    expect(await moneyChanges({ 'README.md': join(kept, 'next') })).toHaveLength(1);
  });
});
