import fc from 'fast-check';
import { HtmlValidate } from 'html-validate';
import { readContent } from '../load';
import {
  contentWith,
  DRAWING,
  folderWith,
  htmlOf,
  news,
  only,
  page,
  problemsWith,
  write,
} from '../test-support/folder';

const LIST = '<ul><li>One</li><li>Two</li></ul>';

describe('what an editor types is shown as they meant it', () => {
  test.each([
    ['• One\n• Two', LIST],
    ['\uF0B7\tOne\n\uF0B7\tTwo', LIST],
    ['– One\n– Two', LIST],
    ['-\u00A0One\n-\u00A0Two', LIST],
    ['Bring:\n•One\n•Two', `<p>Bring:</p>${LIST}`],
    ['•\tAll\no\tOne\no\tTwo', `<ul><li>All${LIST}</li></ul>`],
    ['Room 2<br>Second floor', '<p>Room 2<br>Second floor</p>'],
    ['Press \\<Enter> if 1 < 2', '<p>Press &lt;Enter> if 1 &lt; 2</p>'],
    ['Type `<b> [a](b c)`', '<p>Type <code>&lt;b> [a](b c)</code></p>'],
    ['\tIndented, as in Word.', '<p>Indented, as in Word.</p>'],
    ['##Times', '<h2 id="times">Times</h2>'],
    ['## Times\n\n## Times', '<h2 id="times">Times</h2><h2 id="times-1">Times</h2>'],
    ['## Main', '<h2 id="main-1">Main</h2>'],
    [
      '2014. We opened.\n2019. We moved.',
      '<ol start="2014"><li>We opened.</li><li value="2019">We moved.</li></ol>',
    ],
    ['1. A\n2. B\n4. C\n5. D', '<ol><li>A</li><li>B</li><li value="4">C</li><li>D</li></ol>'],
    ['1. A\n2.\n3. C', '<ol><li>A</li><li value="3">C</li></ol>'],
    ['1.\n2. B', '<ol start="2"><li>B</li></ol>'],
    ['1. A\n1. B\n1. C', '<ol><li>A</li><li>B</li><li>C</li></ol>'],
    [
      '1. Leave\n  1. Use the stairs\n  2. Walk\n2. Ring us',
      '<ol><li>Leave<ol><li>Use the stairs</li><li>Walk</li></ol></li><li>Ring us</li></ol>',
    ],
    ['1. Bring\n  - One\n  - Two', `<ol><li>Bring${LIST}</li></ol>`],
    ['1. A\n  1. B\n    1. C', '<ol><li>A<ol><li>B<ol><li>C</li></ol></li></ol></li></ol>'],
    [' 9. A\n10. B', '<ol start="9"><li>A</li><li>B</li></ol>'],
    ['1. A\n  2. B', '<ol><li>A</li><li>B</li></ol>'],
    ['a) sign in\nb) wear a badge', '<p>a) sign in<br>b) wear a badge</p>'],
    ['1.1\tSign in\n1.2\tSit down', '<p>1.1 Sign in<br>1.2 Sit down</p>'],
    [
      'You must:\n(i) **sign** in\n(ii) sit',
      '<p>You must:<br>(i) <strong>sign</strong> in<br>(ii) sit</p>',
    ],
    ['About \n1.5 million', '<p>About1.5 million</p>'],
    ['**£50 **', '<p><strong>£50</strong> </p>'],
    ['**Note:**bring ** it **now', '<p><strong>Note:</strong>bring  <strong>it</strong> now</p>'],
    ['Bring _your laptop _please', '<p>Bring <em>your laptop</em> please</p>'],
    ['Name ____ Age ____, 2 * 3 * 4, \\_a \\_b', '<p>Name ____ Age ____, 2 * 3 * 4, _a _b</p>'],
    [
      "[GOV.UK](https://www.gov.uk/ 'Government site')",
      '<p><a href="https://www.gov.uk/" title="Government site">GOV.UK</a></p>',
    ],
    [
      '[GOV.UK](https://www.gov.uk/ (A "site"))',
      '<p><a href="https://www.gov.uk/" title="A &quot;site&quot;">GOV.UK</a></p>',
    ],
    ['#1 in town', '<p>#1 in town</p>'],
    ['~5 to ~10, ~~not 20~~', '<p>~5 to ~10, <del>not 20</del></p>'],
    ['- [ ] Pen | paper', '<ul><li>[ ] Pen | paper</li></ul>'],
    ['Shown.\n\n<!-- A note\n\nfor editors -->', '<p>Shown.</p>'],
    ['[Us][a]\n\n[a]: /about-us', '<p><a href="/About%20Us/">Us</a></p>'],
    ['See www.gov.uk', '<p>See <a href="http://www.gov.uk/">www.gov.uk</a></p>'],
  ])('%j', async (typed, html) => {
    expect(await htmlOf(typed)).toBe(html);
  });

  test('a table has headed columns, and scrolls in a box that a keyboard can reach', async () => {
    expect(await htmlOf('| Day | Time |\n| :-- | --- |\n| Monday |')).toBe(
      '<div class="table-scroll" tabindex="0" role="group" aria-label="Table"><table>' +
        '<thead><tr><th scope="col">Day</th><th scope="col">Time</th></tr></thead>' +
        '<tbody><tr><td>Monday</td><td></td></tr></tbody></table></div>',
    );
  });

  test('a table keeps its alignment', async () => {
    const html = await htmlOf('| A | B | C |\n| --- | :-: | ---: |\n| 1 | 2 | 3 |');
    expect(html).toContain('<th scope="col" data-align="right">C</th>');
    expect(html).toContain('<td>1</td><td data-align="center">2</td><td data-align="right">3</td>');
  });

  test('a page is divided at its ## headings', async () => {
    expect(await news(page('First.\n\n## Q & A\n\n### More'))).toMatchObject({
      intro: '<p>First.</p>',
      body: '<h2 id="q-a">Q &amp; A</h2>\n<h3 id="more">More</h3>',
      contents: [{ label: 'Q & A', href: '#q-a' }],
    });
  });
});

describe('an address that is typed bare becomes a link', () => {
  const GOV = '<a href="http://www.gov.uk/">www.gov.uk</a>';
  const JO = '<a href="mailto:jo@example.org">jo@example.org</a>';

  test.each([
    ['Go to "www.gov.uk" for help.', `Go to "${GOV}" for help.`],
    ['Web:www.gov.uk', `Web:${GOV}`],
    ['[jo@example.org]', `[${JO}]`],
    ['jo\\@example.org', JO],
    ['www\\.gov.uk', GOV],
    ['Go to “www.gov.uk”, or ‘www.gov.uk’.', `Go to “${GOV}”, or ‘${GOV}’.`],
    ['“See www.gov.uk.” Or www.gov.uk…', `“See ${GOV}.” Or ${GOV}…`],
    ['**Web: **at "www.gov.uk"', `<strong>Web:</strong> at "${GOV}"`],
    ['*"www.gov.uk"* and [jo@example.org]', `<em>"${GOV}"</em> and [${JO}]`],
    ['Try "www.gov.uk:help"', 'Try "www.gov.uk:help"'],
  ])('%s', async (typed, html) => {
    expect(await htmlOf(typed)).toBe(`<p>${html}</p>`);
  });

  test('and a mistake after it is still marked on its own line', async () => {
    const text = 'One\n"www.gov.uk" two\nthree [jo@example.org]\n{{fone}}';
    expect(await problemsWith({ 'pages/news.md': page(text) })).toEqual(
      only('pages/news.md:9', 'is not a placeholder'),
    );
  });
});

describe('what would be lost or misread stops the check', () => {
  test.each([
    ['<div>Closed on Friday</div>', 6, 'looks like HTML'],
    ['One\nPress <Enter>', 7, 'type \\< to show'],
    ['Very <b>bold</b>', 6, '"<b>" looks like HTML'],
    ['<script>alert(1)</script>', 6, 'looks like HTML'],
    ['<!-- A note\n\nWords.', 6, 'never ends'],
    ['<!-- A note --> Words.', 6, 'Put a blank line'],
    ['[Note]: important', 6, 'would not be shown'],
    ['A[^1]\n\n[^1]: Words.', 8, 'footnotes'],
    ['One\n[Us] (/about-us)', 7, 'link is broken'],
    ['[Us](/about-us', 6, 'link is broken'],
    ['[](/about-us)', 6, 'no words'],
    ['**Bold words', 6, 'stars would show'],
    ['Only **£50', 6, 'stars would show'],
    ['**See [us](/about-us) **now', 6, 'stars would show'],
    ['| A | B |\n| 1 | 2 |', 6, 'run together'],
    ['Day\tTime\nMonday\t9', 6, 'run together'],
    ['| A |\n| - |\n| 1 | 2 |', 8, 'has 2 cells'],
    ['| | B |\n| - | - |', 6, 'every column a heading'],
    ['```\nWords.\n\nMore.', 6, 'show as code'],
    ['# News', 6, 'write "## News"'],
    ['## One\n\n#### Two', 8, 'Start it with ###'],
    ['### One', 6, 'Start it with ##.'],
    ['##', 6, 'no words'],
    ['Words.\n---', 6, 'make it a heading'],
    ['- ## One', 6, 'inside a list'],
    ['One\n{{phoen}}', 7, 'Did you mean "{{phone}}"?'],
    ['Call {phone}', 6, 'Did you mean "{{phone}}"?'],
  ])('%j', async (typed, line, words) => {
    expect(await problemsWith({ 'pages/news.md': page(typed) })).toEqual(
      only(`pages/news.md:${line}`, words),
    );
  });
});

describe('placeholders', () => {
  afterEach(() => delete process.env.RETENTION_DAYS);

  test('are filled, and the phone and e-mail are links', async () => {
    expect(await htmlOf('{{name}} ({{ Charity number }}), {{address}}: {{phone}}, {{email}}')).toBe(
      '<p>Test Charity (0000000), 1 Example Street, Birmingham: ' +
        '<a href="tel:+441214960000">0121 496 0000</a>, ' +
        '<a href="mailto:hello@example.org">hello@example.org</a></p>',
    );
  });

  test('never put one link inside another', async () => {
    expect(await htmlOf('[Call {{phone}}](tel:{{phone}})')).toBe(
      '<p><a href="tel:+441214960000">Call 0121 496 0000</a></p>',
    );
  });

  test.each([
    ['730', '2 years'],
    ['365', '1 year'],
    ['400', '400 days'],
  ])('RETENTION_DAYS=%s is stated as %s', async (days, words) => {
    process.env.RETENTION_DAYS = days;
    expect(await htmlOf('{{retention_period}}')).toBe(`<p>${words}</p>`);
    expect((await contentWith({})).site.retention_days).toBe(Number(days));
  });

  test('a retention period that is not a number is refused', async () => {
    process.env.RETENTION_DAYS = 'two years';
    expect(await problemsWith({})).toEqual(only('.env:1', 'whole number of days'));
  });
});

test('any mixture of Markdown is refused with a line, or is valid HTML that keeps its words', async () => {
  const marks = [
    ...['\n', '\n\n', ' ', '\t', '## ', '### ', '- ', '1. ', '> ', '• ', '*', '**', '_', '`', '~~'],
    ...['[', ']', '](/donate)', '![A sign](sign.svg)', '<', '>', '<br>', '&', '"', '\\', '---'],
    ...['|', '\n| A | B |\n| - | - |\n', '{{phone}}', 'WORD', 'WORD', 'WORD', ' WORD ', ' WORD '],
  ];
  const validator = new HtmlValidate({ root: true, extends: ['html-validate:standard'] });
  const folder = folderWith({ 'sign.svg': DRAWING });
  let accepted = 0;
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...marks), { maxLength: 12 }),
    async (parts) => {
      const typed = parts.join('');
      write(folder, { 'pages/news.md': page(typed) });
      const { content, problems } = await readContent(folder);
      for (const { line } of problems) expect(line).toBeGreaterThanOrEqual(6);
      if (!content) return;
      accepted += 1;
      const { intro, body } = content.pages.find(({ title }) => title === 'News');
      expect((await validator.validateString(intro + body)).results).toEqual([]);
      expect((intro + body).split('WORD').length).toBe(typed.split('WORD').length);
    },
  );
  await fc.assert(property, { seed: 2008, numRuns: 300 });
  expect(accepted).toBeGreaterThan(150);
});
