// Each case gives the HTML, the Markdown for the box, and a part of each note that staff are shown.
import { withoutRedirects } from './links';
import { fromPastedHtml } from './pasted-html';
import { onTheSite, wordItem, wordsShown } from './test-support/site';

function expectPasted(_name, html, markdown, notes) {
  expect(fromPastedHtml(html)).toEqual({
    markdown,
    notes: notes.map((note) => expect.stringContaining(note)),
  });
  expect(onTheSite(markdown).problems).toEqual([]);
}

const rendered = (html) => onTheSite(fromPastedHtml(html).markdown).page;
const inner = 'l0 level2 lfo1';

describe('what the writer did not mean to show', () => {
  test.each([
    [
      'Word’s comments',
      '<p>None in May<a class=msocomanchor href="#_msocom_1">[AB1]</a></p><div style="mso-element:comment-list"><p>Can we afford this?</p></div>',
      'None in May',
      ['comments'],
    ],
    [
      'a comment’s range keeps its words, and its hidden marker is not hidden text',
      `<p><a style='mso-comment-reference:AB_1'>Free</a><span class=MsoCommentReference><a class=msocomanchor href="#_msocom_1">[AB1]</a><span style='display:none;mso-special-character:comment'>x</span></span> tea</p>`,
      'Free tea',
      ['comments'],
    ],
    [
      'Google’s comments',
      '<p>Open<sup><a href="#cmnt1">[a]</a></sup></p><div><p><a href="#cmnt_ref1">[a]</a>Is it?</p><p>Ask Jo</p></div>',
      'Open',
      ['comments'],
    ],
    [
      'tracked changes',
      '<p>Pay <span class=msoDel><del>£40</del></span><span class=msoIns><ins>£25</ins></span></p>',
      'Pay £25',
      ['tracked changes'],
    ],
    ...['display:none', 'mso-hide:all', 'DISPLAY: None !important', 'visibility:hidden']
      .concat('opacity:0', 'font-size:0px', 'max-height:0;overflow:hidden')
      .map((style) => [style, `<p>A <span style="${style}">secret</span></p>`, 'A', ['hidden']]),
    ['the hidden attribute', '<p>A</p><p hidden>secret</p>', 'A', ['hidden']],
    [
      'a hidden style, but not one that is for phones alone',
      '<style><!-- /* Styles */ span.Answer {display:none} @media (max-width:9px) {.wide {display:none}} p:odd {color:red} --></style><p class=wide>A<span class=Answer>secret</span></p>',
      'A',
      ['hidden'],
    ],
    ['nothing but hidden space', '<p>A<i hidden> </i></p><p>B</p>', 'A\n\nB', []],
    ['a box of no size', '<div style="font-size:0"><p>A</p><p>B</p></div>', 'A\n\nB', []],
    [
      'footnotes',
      `<p>Free<a href="#_ftn1"><span class=MsoFootnoteReference><sup>[1]</sup></span></a></p><div style='mso-element:footnote-list'><hr><p><a href="#_ftnref1">[1]</a> If you qualify.</p></div>`,
      'Free[1]\n\n[1] If you qualify.',
      ['footnotes'],
    ],
  ])('%s', expectPasted);
});

describe('lists', () => {
  test.each([
    [
      'clause numbers',
      wordItem('4.1', 'Lock up') + wordItem('4.2', 'Return the key'),
      '4.1 Lock up\n\n4.2 Return the key',
      [],
    ],
    ...['a)', '(b)', 'C.', 'iv.', '(2)', 'Step 1:', '٣.', '7'].map((label) => [
      `the label ${label}`,
      wordItem(label, 'Go'),
      `${label} Go`,
      [],
    ]),
    ...['·', 'o', '§', 'Ø', 'ü', '-', '\uF0B7', '<img src="file:///C:/dot.gif">'].map((label) => [
      `the bullet ${label}`,
      wordItem(label, 'Go'),
      '- Go',
      [],
    ]),
    [
      'Roman numbers',
      '<ol type=i start=8><li>A<li>B<li value=49>C</ol>',
      'viii. A\n\nix. B\n\nxlix. C',
      [],
    ],
    [
      'letters, past Z',
      '<ol start=26 style="list-style-type:upper-alpha"><li>One<li>Two</ol>',
      'Z. One\n\nAA. Two',
      [],
    ],
    ['other numbering', '<ol style="list-style:lower-greek"><li>Go</ol>', '1. Go', ['1, 2, 3']],
    [
      'Word online’s patterns',
      '<ol start=4><li data-aria-level=1 data-leveltext="%1.">Keys</ol><ol start=2><li data-aria-level=2 data-leveltext="%1.%2">Lock up</ol>',
      '4. Keys\n\n   4.2 Lock up',
      [],
    ],
    [
      'letters inside a step',
      wordItem('1.', 'Bring') + wordItem('a.', 'Pen', inner) + wordItem('2.', 'Come'),
      '1. Bring\n\n   a. Pen\n\n2. Come',
      [],
    ],
    [
      'a clause inside a clause, whose number shows where it belongs',
      wordItem('4.1', 'Keys') + wordItem('4.1.1', 'Spare', inner),
      '4.1 Keys\n\n4.1.1 Spare',
      [],
    ],
    [
      'a clause inside a clause, whose label does not',
      wordItem('a.', 'Keys') + wordItem('a.', 'Spare', inner),
      'a. Keys\n\na. Spare',
      ['indent, such as “a. Spare”'],
    ],
    [
      'a list that starts further in',
      '<ol><ol><li>Pen</li></ol><li>Paper</li></ol>',
      '1. Pen\n\n1) Paper',
      ['indent, such as “1. Paper”'],
    ],
    ['a skipped level', '<ul><li>A</li><ul><ul><li>B</ul></ul></ul>', '- A\n  - B', []],
    ['empty items', '<ul><li>A<li><br><li><ul><li>B</ul></ul>', '- A\n  - B', []],
    ['items with no list', '<li>A</li><li>B</li>', '- A\n- B', []],
    [
      'Word’s two ways of writing one list',
      `${wordItem('·', 'A')}<ul><ul><li style="mso-list:${inner}">B</ul></ul>${wordItem('·', 'C')}`,
      '- A\n  - B\n- C',
      [],
    ],
    [
      'a second list that was moved to the right',
      wordItem('1.', 'A') + wordItem('·', 'B', 'l1 level1 lfo2', 'margin-left:2.5cm'),
      '1. A\n   - B',
      [],
    ],
    [
      'a separate list that only happens to be further in',
      `${wordItem('1.', 'A')}<p>&nbsp;</p>${wordItem('·', 'B', 'l1 level1 lfo2', 'margin-left:2cm')}`,
      '1. A\n\n- B',
      [],
    ],
    [
      'a step that carries on after its clauses',
      '<ol><li>A<ol type=a><li>B</ol>More</ol>',
      '1. A\n\n   a. B\n\n   More',
      ['indent, such as “More”'],
    ],
    [
      'more paragraphs of an item',
      `${wordItem('1.', 'A')}${wordItem('·', 'B', inner)}<p class=MsoListParagraph style="margin-left:72pt">b</p><p class=MsoListParagraph>a</p><p class=MsoNormal>End</p>`,
      '1. A\n   - B\n\n     b\n\n   a\n\nEnd',
      [],
    ],
    [
      'numbered headings',
      '<h1 style="mso-list:l0 level1 lfo1"><span style="mso-list:Ignore">2.</span>Scope</h1><ol start=3><li><h1>Keys</h1></ol>',
      '## 2. Scope\n\n## 3. Keys',
      [],
    ],
    ['typed labels', '<p>1. A</p><p>2. B</p><p>•&nbsp;&nbsp;C</p>', '1. A\n2. B\n\n- C', []],
    [
      'tick boxes',
      '<ul><li><input type=checkbox checked>A<li><input type=checkbox>B</ul>',
      '- ☑ A\n- ☐ B',
      [],
    ],
  ])('%s', expectPasted);

  test.each([
    [
      'starts again',
      wordItem('1.', 'Apply') + wordItem('2.', 'Pay') + wordItem('1.', 'Attend', 'l1 level1 lfo2'),
      '1. Apply 2. Pay 1. Attend',
    ],
    ['starts again each time', '<ol><li>A</ol>'.repeat(3), '1. A 1. A 1. A'],
    ['carries on', `${wordItem('1.', 'A')}<p>Then</p>${wordItem('2.', 'B')}`, '1. A Then 2. B'],
    ['counts down', '<ol reversed><li>A<li>B<li>C</ol>', '3. A 2. B 1. C'],
    ['has an empty step', '<ol><li>A<li><li>C</ol>', '1. A 3. C'],
    ['has an inner list from 5', '<ol><li>A<ol start=5><li>B</ol><li>C</ol>', '1. A 5. B 2. C'],
  ])('a list that %s shows the same numbers on the site', (_name, html, shown) => {
    expect(wordsShown(rendered(html))).toBe(shown);
  });

  test('a list that is too deep for a page is made shallower, with a note', () => {
    const { markdown, notes } = fromPastedHtml('<ol><li>A'.repeat(15));
    const { page, problems } = onTheSite(markdown);
    expect([page.querySelectorAll('li').length, problems]).toEqual([15, []]);
    expect(notes).toEqual([expect.stringContaining('indent')]);
  });
});

describe('tables', () => {
  const HEAD = '<tr><th>Day<th>Class';
  test.each([
    [
      'a list in a cell',
      `<table>${HEAD}<tr><td><ol type=a><li>Pen<li>Ink</ol><td>${wordItem('·', 'A')}${wordItem('o', 'B', inner)}</table>`,
      ['Day|Class', 'a. Pen<br>b. Ink|• A<br>– B'],
      [],
    ],
    [
      'cells merged downwards',
      '<table><tr><td rowspan=2>Monday<td>Email<tr><td>Phones</table>',
      ['Monday|Email', '|Phones'],
      ['Merged cells were split, such as “Monday”', 'first row, starting “Monday”'],
    ],
    [
      'cells merged both ways, and past the end',
      `<table>${HEAD}<th>Room<tr><td colspan=2 rowspan=9>Shut<td>1<tr><td>2</table>`,
      ['Day|Class|Room', 'Shut||1', '||2'],
      ['“Shut”'],
    ],
    [
      'empty rows and columns, and a short row',
      '<table><tr><td><td><tr><td><b>A</b><td><td bgcolor=gray>B<tr><td>1</table>',
      ['A|B', '1|'],
      [],
    ],
    [
      'a table in a cell',
      `<table>${HEAD}<tr><td>Mon<td><table><tr><td>9<td>Email<tr><td>10<td>Phones</table></table>`,
      ['Day|Class', 'Mon|9 – Email<br>10 – Phones'],
      ['inside a table'],
    ],
    ['a heading and a bar', '<table border=1><tr><td><h2>A|B</h2><td><h2>C</table>', ['A|B|C'], []],
    ['rows with no table', `${HEAD}<tr><td>Mon<td>Email`, ['Day|Class', 'Mon|Email'], []],
  ])('%s', (_name, html, rows, notes) => {
    const cellsOf = (row) => [...row.cells].map((cell) => cell.innerHTML.replace('\n', ''));
    const shown = [...rendered(html).querySelectorAll('tr')];
    expect(shown.map((row) => cellsOf(row).join('|').replaceAll('\n', ''))).toEqual(rows);
    expect(fromPastedHtml(html).notes).toEqual(notes.map((note) => expect.stringContaining(note)));
  });

  const TABLE = '| Day | Class |\n| --- | ----- |';
  test.each([
    [
      'an e-mail’s layout',
      '<table role=presentation><tr><td><h2>News</h2><p>We are open.</p></table>',
      '## News\n\nWe are open.',
      [],
    ],
    [
      'layout that does not say so, around a real table',
      `<table><tr><td>Hello<td>Jo<tr><td><table>${HEAD}</table></table>`,
      `Hello\n\nJo\n\n${TABLE}`,
      [],
    ],
    ['a box around some words', '<table border=1><tr><td><ul><li>A</ul></table>', '- A', []],
    [
      'a caption and a title row',
      `<table><caption>Spring</caption><tr><td colspan=2>Week 1${HEAD}</table>`,
      `Spring\n\nWeek 1\n\n${TABLE}`,
      [],
    ],
    [
      'columns made with tabs',
      ['Monday', 'Friday']
        .map((day) => `<p>${day}<span style="mso-tab-count:1"> </span>9</p>`)
        .join(''),
      'Monday 9\n\nFriday 9',
      ['Tab key'],
    ],
  ])('%s', expectPasted);
});

describe('formats that change the meaning', () => {
  test.each([
    ['crossing out', 'Fee: <s>£40</s> £25', 'Fee: ~~£40~~ £25', []],
    [
      'crossing out by a style',
      'Fee: <span style="text-decoration:underline line-through"><b>£40 </b></span>£25',
      'Fee: ~~**£40**~~ £25',
      [],
    ],
    [
      'crossing out by a class',
      '<style>.s1{text-decoration:line-through}</style><u class=s1>40</u>',
      '~~40~~',
      [],
    ],
    ['crossing out that touches a figure', '<s>40%</s>25%', '~~40%~~ 25%', []],
    ['a power', '2<sup>1</sup><sup>0</sup> bytes', '2¹⁰ bytes', []],
    ['a lowered figure', 'CO<span style="vertical-align:sub">2</span>', 'CO₂', []],
    ['a date and a trade mark', '<b>1<sup>st</sup></b> A+<sup>TM</sup>', '**1st** A+™', []],
    ['raised letters', '2<sup>n+1</sup>', '2^(n+1)', ['“^(n+1)”']],
    ['Wingdings', '<span style="font-family:Wingdings">ü</span> Done', '✓ Done', []],
    ['an unknown symbol', '<font face="Webdings">a</font> Done', '□ Done', ['symbol']],
    [
      'a quotation and code',
      '<blockquote>Type <kbd>a*b</kbd></blockquote><pre>x\n y</pre>',
      '> Type `a*b`\n\n```\nx\n y\n```',
      [],
    ],
  ])('%s', expectPasted);

  test('the site shows crossing out', () => {
    expect(rendered('Fee: <s>£40</s> £25').innerHTML).toBe('<p>Fee: <del>£40</del> £25</p>');
  });
});

describe('pictures and shapes', () => {
  const vml = (shape) => `<p>Map:<!--[if gte vml 1]>${shape}<![endif]--></p>`;
  test.each([
    ['beside words', '<p>Map: <img src="file:///C:/a.png"></p>', 'Map:', ['pictures']],
    ['alone', '<img src="a.png"><a href="https://example.org"><svg></svg></a>', '', ['pictures']],
    [
      'only in Word’s own form',
      vml('<v:shape><v:imagedata src="a"/></v:shape>'),
      'Map:',
      ['pictures'],
    ],
    ['a shape', vml('<v:oval id="a"/>'), 'Map:', ['shapes']],
    [
      'a text box',
      vml('<v:shape><v:textbox><p>Way in</p></v:textbox></v:shape>'),
      'Map:',
      ['“Way in”'],
    ],
    ['an equation', '<p>So <math><mi>x</mi></math></p>', 'So', ['equation']],
    ['a video', '<p>See</p><iframe src="about:blank"></iframe>', 'See', ['video']],
    [
      'an emoji and a dot',
      '<p><b>Hi</b> <img alt="🙂"><img width=1 height=1></p>',
      '**Hi** 🙂',
      [],
    ],
  ])('%s', expectPasted);
});

describe('links', () => {
  const HELP = 'https://example.org/help';
  const safe = (address) =>
    `https://gbr01.safelinks.protection.outlook.com/?url=${encodeURIComponent(address)}&data=05%7Coffice%40example.org`;
  const google = (address) => `https://www.google.com/url?q=${encodeURIComponent(address)}&sa=D`;
  const link = (href, words = 'Help') => `<a href="${href}">${words}</a>`;

  test.each([
    ['a Safe Link', link(safe(HELP)), `[Help](${HELP})`, []],
    ['Google’s redirect', link(google(HELP)), `[Help](${HELP})`, []],
    ['one inside another', link(safe(google(safe(HELP)))), `[Help](${HELP})`, []],
    ['a Safe Link as its own words', link(safe(HELP), safe(HELP)), HELP, []],
    ['a Safe Link that is only typed', `<p>See ${safe(HELP)}.</p>`, `See ${HELP}.`, []],
    ['a Safe Link to a script', link(safe('javascript:x()')), 'Help', ['“Help”']],
    [
      'a search',
      link('https://www.google.com/search?q=a&b=c'),
      '[Help](https://www.google.com/search?q=a&b=c)',
      [],
    ],
    ['a file on a computer', link('file:///C:/help.docx'), 'Help', ['“Help”']],
    ['a place in the document', link('#_Toc1'), 'Help', ['“Help”']],
    ['brackets and a space', link(`${HELP} (1)`), `[Help](${HELP}%20%281%29)`, []],
    ['an address that leads elsewhere', link(HELP, 'www.gov.uk'), `[www.gov.uk](${HELP})`, []],
    ['an e-mail link', link('mailto:jo@example.org', 'jo@example.org'), 'jo@example.org', []],
  ])('%s', expectPasted);

  test('plain text loses its Safe Links too', () => {
    expect(withoutRedirects(`See ${safe(HELP)}, or www.gov.uk.`)).toBe(
      `See ${HELP}, or www.gov.uk.`,
    );
  });
});

describe('the box is readable, and the site shows the same words', () => {
  test.each([
    ['<b>"free"</b>for', '**"free**"for'],
    ['<b>Note:</b>come', '**Note**:come'],
    ['<b>a </b><b>b</b> <b>c </b>d', '**a b c** d'],
    ['un<i>help</i>ful', 'un*help*ful'],
    ['See https://www.gov.uk/a_b?c=1&amp;d=2.', 'See https://www.gov.uk/a_b?c=1&d=2.'],
    ['Ask jo_b@example.org (or www.gov.uk)', 'Ask jo_b@example.org (or www.gov.uk)'],
    ['“www.gov.uk”', '“[www.gov.uk](http://www.gov.uk)”'],
    ['R&amp;D [sic] ~5, 2 * 3, a|b, C:\\Users', 'R&D [sic] ~5, 2 * 3, a|b, C:\\Users'],
    ['Name: ______ Date: ___', 'Name: ______ Date: ___'],
    ['#1 for style="a"', '#1 for style="a"'],
    ['Call {{phone}}', 'Call {{phone}}'],
    ['* Terms *apply*', '\\* Terms \\*apply*'],
    ['# of &lt;Enter&gt; &amp;amp;', '\\# of \\<Enter> \\&amp;'],
    ['2014. We opened', '2014\\. We opened'],
  ])('%s', (html, markdown) => {
    expectPasted('', `<p>${html}</p><p></p>`, markdown, []);
    const source = new DOMParser().parseFromString(html, 'text/html').body;
    expect(wordsShown(onTheSite(markdown).page)).toBe(source.textContent);
  });
});
