import { fromPastedHtml } from './pasted-html';

const markdown = (html, headings = undefined) => fromPastedHtml(html, headings)?.markdown;

const wordItem = (level, marker, words) =>
  `<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:l0 level${level}\nlfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span></span><![endif]>${words}<o:p></o:p></p>\n\n`;

test('Word keeps its headings, lists, links, bold and tables, and loses its styles', () => {
  const html = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta name=Generator content="Microsoft Word 15">
<!--[if gte mso 9]><xml><o:OfficeDocumentSettings/></xml><![endif]--><style><!-- p.MsoNormal {margin:0cm;} --></style></head>
<body lang=EN-GB><!--StartFragment--><h1><a name="_Toc1"></a><b>Fire</b> safety<o:p></o:p></h1>
<p class=MsoNormal>Pay <b>£5</b><b style='mso-bidi-font-weight:normal'>0 </b>or <i>less</i>. See <a
href="https://www.gov.uk/"><span style='color:blue'>GOV.UK</span></a>.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p><h3>What to do<o:p></o:p></h3>
${wordItem(1, '1.', 'Leave')}${wordItem(2, 'o', 'Use the stairs')}${wordItem(1, '2.', 'Ring 999')}
<p class=MsoNormal>Room 2<br>Second floor</p>${wordItem(1, '·', 'One')}${wordItem(1, '·', 'Two')}
<table class=MsoTableGrid><tr><td><p>Day</p></td><td><p>Time</p></td></tr><tr><td><p>Mon</p><p>Tue</p></td><td><p>9</p></td></tr></table>
<!--EndFragment--></body></html>`;
  expect(markdown(html)).toBe(`## Fire safety

Pay **£50** or _less_. See [GOV.UK](https://www.gov.uk/).

### What to do

1. Leave
   - Use the stairs
2. Ring 999

Room 2<br>Second floor

- One
- Two

| Day        | Time |
| ---------- | ---- |
| Mon<br>Tue | 9    |`);
});

test('Word online', () => {
  const item = (level, words) =>
    `<div class="ListContainerWrapper"><ul><li data-aria-level="${level}" class="OutlineElement"><p class="Paragraph"><span>${words}</span></p></li></ul></div>`;
  const heading =
    '<div class="OutlineElement"><p role="heading" aria-level="2"><span>Bring</span></p></div>';
  const bold = '<span style="font-weight: bold;">A pen</span>';
  expect(markdown(heading + item(1, bold) + item(2, 'Blue') + item(1, 'Paper'))).toBe(
    '## Bring\n\n- **A pen**\n  - Blue\n- Paper',
  );
});

test('Google Docs, which wraps everything in a bold that is not', () => {
  const html =
    '<b style="font-weight:normal;" id="docs-internal-guid-1"><p><span style="font-weight:400">Plain </span><span style="font-weight:700">bold</span></p>' +
    '<ol><li><p><span>One</span></p></li><ul><li><p><span>Inside</span></p></li></ul></ol></b>';
  expect(markdown(html)).toBe('Plain **bold**\n\n1. One\n   - Inside');
});

test('in a file with set sections, any other heading goes inside them', () => {
  expect(markdown('<h1>overview</h1><h1>Week 1</h1><p>Words</p>', ['Overview'])).toBe(
    '## overview\n\n### Week 1\n\nWords',
  );
});

test('nothing that could run comes through, and a picture is left out with a word', () => {
  const html =
    '<p>A <a href="javascript:alert(1)">link</a><script>x()</script><img src="file:///C:/a.png"></p><p>&lt;b&gt; *</p>';
  expect(fromPastedHtml(html)).toEqual({
    markdown: 'A link\n\n\\<b> *',
    notes: [expect.stringContaining('pictures were left out'), expect.stringContaining('“link”')],
  });
});

test('plain text, which may be Markdown already, is left to be pasted as it is', () => {
  expect(
    markdown(
      '<div style="color:#ccc"><div><span>## A heading</span></div><div>- **one**</div></div>',
    ),
  ).toBeUndefined();
});

test.each([
  ['a few plain words', '<p class=MsoNormal>Press <span lang=EN-GB>Enter</span><o:p></o:p></p>'],
  ['a text editor’s bold colouring', '<div style="white-space: pre"><div><b># One</b></div></div>'],
  ['a text file in a browser', '<meta charset="utf-8"><pre>One\n\nTwo</pre>'],
  ['nothing', '<p>&nbsp;</p>'],
])('%s is left to the plain text', (_name, html) => {
  expect(fromPastedHtml(html)).toBeUndefined();
});

test('the lines of a plain e-mail stay apart, where its plain text would join them', () => {
  expect(markdown('<div>Room 2</div><div>Second floor<br><br>Ask for Jo</div>')).toBe(
    'Room 2\n\nSecond floor\n\nAsk for Jo',
  );
});

test('headings never skip a level, whichever size comes first', () => {
  expect(markdown('<h3>A</h3><h1>B<br>b</h1><h4>C</h4><p class=MsoHeading7>D</p><h2>E</h2>')).toBe(
    '## A\n\n## B b\n\n### C\n\n#### D\n\n### E',
  );
});
