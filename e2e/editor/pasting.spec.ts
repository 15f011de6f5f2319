// Pasting into the real editor, under the office's security policy. The unit tests have every variety.
import { paste, test } from '../support/editor';
import { expect } from '../support/test';

const PAGE = 'pages/open-day.md';
const SAFE_LINK =
  'https://gbr01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.org%2Fhelp&data=05%7Coffice%40example.org';

const item = (label: string, words: string, list = 'l0 level1 lfo1') =>
  `<p style="mso-list:${list}"><span style="mso-list:Ignore">${label}</span>${words}</p>`;

const PASTES: { html: string; markdown: string; note?: string }[] = [
  {
    html: '<p>None in May<a class=msocomanchor href="#_msocom_1">[AB1]</a></p><div style="mso-element:comment-list"><p>Can we afford this?</p></div>',
    markdown: 'None in May',
    note: 'comments were left out',
  },
  {
    html: '<style>.a{color:red}</style><p>Seen<span style="display:none">one</span><span style="mso-hide:all">two</span></p>',
    markdown: 'Seen',
    note: 'hidden text was left out',
  },
  {
    html: `${item('4.1', 'Lock up')}${item('4.2', 'Return the key')}${item('a)', 'Sign')}<ol type=i><li>Leave</ol>`,
    markdown: '4.1 Lock up\n\n4.2 Return the key\n\na) Sign\n\ni. Leave',
  },
  {
    html: item('1.', 'Apply') + item('2.', 'Pay') + item('1.', 'Attend', 'l1 level1 lfo2'),
    markdown: '1. Apply\n2. Pay\n\n1) Attend',
  },
  {
    html: '<ol><ol><li>Pen</li></ol><li>Paper</li></ol>',
    markdown: '1. Pen\n\n1) Paper',
    note: 'could not keep their indent',
  },
  {
    html: '<table><tr><th>Day<th>Bring<tr><td>Mon<td><ul><li>Ink<li>Tea</ul></table>',
    markdown: '| Day | Bring          |\n| --- | -------------- |\n| Mon | • Ink<br>• Tea |',
  },
  {
    html: '<table><tr><td rowspan=2>Monday<td>Email<tr><td>Phones</table>',
    markdown: '| Monday | Email  |\n| ------ | ------ |\n|        | Phones |',
    note: 'Merged cells were split',
  },
  {
    html: '<table role=presentation><tr><td><h2>News</h2><p>We are open.</p></table>',
    markdown: '## News\n\nWe are open.',
  },
  {
    html: 'Fee: <s>£40</s> <span style="text-decoration:line-through">£30</span> £25',
    markdown: 'Fee: ~~£40 £30~~ £25',
  },
  { html: '2<sup>10</sup> bytes', markdown: '2¹⁰ bytes' },
  {
    html: '<p>Map: <img src="file:///C:/a.png"></p>',
    markdown: 'Map:',
    note: 'pictures were left out',
  },
  { html: `<a href="${SAFE_LINK}">Help</a>`, markdown: '[Help](https://example.org/help)' },
  {
    html: '<b>"free"</b>for all at https://www.gov.uk or jo@example.org',
    markdown: '**"free**"for all at https://www.gov.uk or jo@example.org',
  },
];

test('a paste keeps its meaning, and says what was left out', async ({ page, office }) => {
  test.slow();
  const { text, preview } = office;
  const boxText = async () => (await office.field('body').inputValue()).trim();
  const note = page.getByRole('status').filter({ hasText: /Pasted|left out/ });
  office.write(PAGE, '---\ntitle: Open Day\nsummary: Come and look round.\n---\n\nWelcome\n');
  await office.go(PAGE);
  await expect(preview.getByRole('heading', { name: 'Open Day' })).toBeVisible();

  async function pasteOverAll(html: string) {
    await text.press('ControlOrMeta+a');
    await paste(page, { 'text/html': html, 'text/plain': 'The plain text' });
  }

  await pasteOverAll('<img src="file:///C:/a.png">');
  await expect(note).toContainText('pictures were left out');
  expect(await boxText()).toBe('Welcome');

  for (const each of PASTES) {
    await pasteOverAll(each.html);
    await expect.poll(boxText).toBe(each.markdown);
    await expect(note).toContainText(each.note ?? /^Pasted\.$/);
  }

  await text.press('ControlOrMeta+a');
  await paste(page, { 'text/plain': SAFE_LINK });
  await expect.poll(boxText).toBe('https://example.org/help');

  await pasteOverAll(PASTES.map(({ html }) => `<div>${html}</div>`).join('<p>Next</p>'));
  const main = preview.getByRole('main');
  await expect(main.getByRole('deletion')).toHaveText('£40 £30');
  await expect(main.getByRole('row', { name: 'Phones' }).getByRole('cell')).toHaveText([
    '',
    'Phones',
  ]);
  await expect(main.getByRole('list').filter({ hasText: 'Attend' })).toHaveJSProperty('start', 1);
  await expect(main.getByRole('link', { name: 'jo@example.org' })).toBeVisible();
  await expect(main).toContainText('4.2 Return the key');
});
