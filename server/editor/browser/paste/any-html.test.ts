// Each generator gives some HTML, with the words that a reader of that HTML sees.
import fc from 'fast-check';
import { fromPastedHtml } from './pasted-html';
import { onTheSite, wordItem, wordsShown } from './test-support/site';

const RUNS = { seed: 22, numRuns: 120 };

const FRAGMENTS = [
  ...['tea', 'Jo', 'é', 'عربي', '🙂', '£40', '50%', '7', 'R&D', '&amp;', '<Enter>', '1 < 2'],
  ...['www.gov.uk', 'https://example.org/a_b?c=1&d', 'https://example.org/~a_', 'jo@example.org'],
  ...['"', '“', '”', '(', ')', '[', ']', '[1]', ':', '.', ',', '!', '|', '\\', '`', '#', '>', '+'],
  ...['*', '**', '_', '__', '___', '~', '~~', '=', '^', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' '],
];
const FORMATS = ['b', 'i', 's', 'u', 'code', 'span', 'a href="https://example.org/x"'];

const escapeHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const several = (part, maxLength = 3) => fc.array(part, { minLength: 1, maxLength });
const joined = (parts) => ({
  html: parts.map(({ html }) => html).join(''),
  words: parts.map(({ words }) => words).join(''),
});
const inTag = (tag, { html, words }, gap = ' ') => ({
  html: `<${tag}>${html}</${tag.split(' ')[0]}>`,
  words: gap + words + gap,
});

const { inline } = fc.letrec((tie) => ({
  inline: several(tie('piece'), 4).map(joined),
  piece: fc.oneof(
    { maxDepth: 3 },
    {
      weight: 8,
      arbitrary: fc.constantFrom(...FRAGMENTS).map((words) => ({ html: escapeHtml(words), words })),
    },
    {
      weight: 4,
      arbitrary: fc
        .tuple(fc.constantFrom(...FORMATS), tie('inline'))
        .map(([tag, inside]) => inTag(tag, inside, '')),
    },
    fc.constantFrom(
      { html: '<br>', words: ' ' },
      { html: '<img src="a.png">', words: '' },
      { html: '<span style="display:none">secret</span>', words: '' },
    ),
  ),
}));

/** It has a word of its own, so that it is never an empty item, whose label would go. */
const sentence = inline.map((rest) => joined([{ html: 'Go ', words: 'Go ' }, rest]));

const LABELS = { 1: ['1.', '2.', '3.'], a: ['a.', 'b.', 'c.'], I: ['I.', 'II.', 'III.'] };

function listOf(type, items) {
  const labelled = items.map(({ html, words }, index) =>
    inTag('li', { html, words: `${LABELS[type]?.[index] ?? ''} ${words}` }),
  );
  return inTag(type ? `ol type=${type}` : 'ul', joined(labelled));
}

const { blocks } = fc.letrec((tie) => ({
  blocks: several(tie('block')).map(joined),
  item: fc.oneof(sentence, fc.tuple(sentence, tie('block')).map(joined)),
  row: several(fc.oneof(inline, tie('block')).map((cell) => inTag('td', cell))).map(joined),
  block: fc.oneof(
    { maxDepth: 2 },
    fc
      .tuple(fc.constantFrom('p', 'div', 'h1', 'h3'), inline)
      .map(([tag, line]) => inTag(tag, line)),
    fc
      .tuple(
        fc.constantFrom('·', '1.', '2.', '10.', '4.1', '(a)'),
        fc.integer({ min: 1, max: 3 }),
        sentence,
      )
      .map(([label, level, { html, words }]) => ({
        html: wordItem(label, html, `l0 level${level} lfo1`),
        words: ` ${label === '·' ? '' : label} ${words} `,
      })),
    fc
      .tuple(fc.constantFrom('', '1', 'a', 'I'), several(tie('item')))
      .map(([type, items]) => listOf(type, items)),
    tie('blocks').map((inside) => inTag('blockquote', inside)),
    fc
      .tuple(fc.constantFrom('table border=1', 'table role=presentation'), several(tie('row')))
      .map(([tag, rows]) => inTag(tag, joined(rows.map((row) => inTag('tr', row))))),
  ),
}));

function pasted(html) {
  // The heading keeps the paste from being left to the plain text.
  const { markdown, notes } = fromPastedHtml(`<h1>Top</h1>${html}`);
  const { page } = onTheSite(markdown);
  // A cell shows its bullets as characters.
  const words = wordsShown(page).replace(/^Top|[•–]/g, '');
  return { markdown, notes, page, words };
}

function struckText(root, tag) {
  const outermost = [...root.querySelectorAll(tag)].filter(
    (each) => !each.parentElement.closest(tag),
  );
  return outermost.map((each) => each.textContent.replace(/\s|secret/g, '')).join('');
}

/** Crossing out may gain a space beside it, so only without any are the spaces compared too. */
function comparable(words, html) {
  return words.replace(/\s+/g, html.includes('<s>') ? '' : ' ').trim();
}

test.each([
  ['a paragraph', inline.map((line) => inTag('p', line))],
  ['a document', blocks],
])('the site shows every word and label of %s, in order, and nothing more', (_name, source) => {
  fc.assert(
    fc.property(source, ({ html, words }) => {
      // A line that starts "7) " is a step, which the site shows as "7. ".
      fc.pre(!/7\) /.test(words));
      const result = pasted(html);
      expect(comparable(result.words, html)).toBe(comparable(words, html));
      const original = new DOMParser().parseFromString(html, 'text/html');
      expect(struckText(result.page, 'del')).toBe(struckText(original, 's'));
      expect(result.markdown).not.toContain('&#x');
      expect(/pictures/.test(result.notes.join())).toBe(html.includes('<img'));
      expect(/hidden/.test(result.notes.join())).toBe(html.includes('secret'));
    }),
    RUNS,
  );
});

test('in broken HTML nothing throws, and no word is lost', () => {
  const tags = ['ol', 'ul', 'li', 'li value=-4', 'ol start=99999999999', 'li aria-level=0', 'p']
    .concat('table', 'table border=1', 'tr', 'td', 'td colspan=3', 'td rowspan=0', 'th rowspan=2')
    .concat('thead', 'tfoot', 'caption', 'h2', 'b', 's', 'a href=x', 'pre', 'blockquote', 'br');
  const piece = fc.oneof(
    fc.constantFrom(...tags).map((tag) => `<${tag}>`),
    fc.constantFrom(...tags).map((tag) => `</${tag.split(' ')[0]}>`),
    fc.nat(99).map((number) => ` word${number} `),
  );
  const wordsIn = (text) => (text.match(/word\d+/g) ?? []).sort();
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const html = pieces.join('');
      expect(wordsIn(pasted(html).words)).toEqual(wordsIn(html));
    }),
    RUNS,
  );
});
