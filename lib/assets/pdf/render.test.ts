import { readFile } from 'node:fs/promises';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { site } from '@/lib/content/test-support/folder';
import { PAGE } from './marks';
import { readPdf } from './test-support/read-pdf';
import { readPolicy, renderPolicy } from './test-support/render';
import { scratchFolder, writePhotograph } from './test-support/scratch';

const inScratch = scratchFolder();
const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index));

/** The file's dictionaries, which are packed into compressed streams. */
function objectsIn(pdf: Buffer) {
  return [...pdf.toString('latin1').matchAll(/\/ObjStm[^]*?stream\n([^]*?)\nendstream/g)]
    .map(([, packed]) => inflateSync(Buffer.from(packed!, 'latin1')))
    .join();
}

function expectInsideMargins({ pages }: Awaited<ReturnType<typeof readPdf>>) {
  const outside = pages
    .flatMap(({ boxes }) => boxes)
    .filter(
      ({ left, right, baseline }) =>
        left < PAGE.side - 1 || right > PAGE.width - PAGE.side + 1 || baseline < 30,
    );
  expect(outside).toEqual([]);
}

describe('text', () => {
  test.each([
    '“Siân’s café” – £5, €6 … ½',
    'Ŵyn, Łukasz and Şule',
    '(a) \\ $& 5 < 6',
    'office staff',
  ])('%s can be read back', async (words) =>
    expect((await readPolicy(words)).text).toContain(words),
  );

  test('what a word processor pastes becomes plain characters', async () => {
    const { text } = await readPolicy('e\u2011mail\u2009the o\ufb03ce, Sia\u0302n, to\u00adday');
    expect(text).toContain('e-mail the office, Siân, today');
  });

  test('the font is embedded', async () => {
    const objects = objectsIn(await renderPolicy('Leave. **Now**, *Łukasz*.'));
    const fonts = new Set(objects.match(/(?<=\/BaseFont \/)\S+/g));
    expect(fonts.size).toBeGreaterThan(2);
    expect(objects.match(/\/FontFile2/g)).toHaveLength(fonts.size);
  });

  test('no font has a CIDSet, since an incomplete one breaks PDF/UA', async () => {
    const objects = objectsIn(await renderPolicy('Siân’s café'));
    expect(objects).toContain('/FontDescriptor');
    expect(objects).not.toContain('/CIDSet');
  });
});

describe('tags', () => {
  test('headings keep their levels, and become bookmarks', async () => {
    const { tags, bookmarks } = await readPolicy('## One\n\n### Deep\n\nWords\n\n## Two');
    const headings = tags.filter(({ role }) => /^H\d/.test(role));
    expect(headings.map(({ role, text }) => `${role} ${text}`)).toEqual([
      'H1 Fire Safety',
      'H2 One',
      'H3 Deep',
      'H2 Two',
    ]);
    expect(bookmarks).toEqual(['One', 'Two']);
  });

  test('lists keep their numbers and their nesting', async () => {
    const { tagged } = await readPolicy('9. Leave\n   - Walk\n10. Wait');
    expect(tagged('L')).toEqual(['9. Leave – Walk 10. Wait', '– Walk']);
    expect(tagged('Lbl')).toEqual(['9.', '–', '10.']);
  });

  test('a list counts on from a number that was typed out of turn', async () => {
    const { tagged } = await readPolicy('1. Leave\n2019. Walk\n2020. Wait');
    expect(tagged('Lbl')).toEqual(['1.', '2019.', '2020.']);
  });

  test('each clause has a line of its own', async () => {
    const { pages } = await readPolicy('a) sign in\nb) wear a badge');
    const clauses = pages[0]!.boxes.filter(({ text }) => /^[ab]\)/.test(text));
    expect(clauses.map(({ left }) => left)).toEqual([PAGE.side, PAGE.side]);
  });

  test('links work away from the site', async () => {
    const { tagged, links } = await readPolicy(
      '[Us](/About%20Us/), [below](#help), [call](tel:999), [ICO][i]\n\n[i]: https://ico.example/é\n\n## Help',
    );
    expect(tagged('Link').slice(0, 4)).toEqual(['Us', 'below', 'call', 'ICO']);
    expect(links.slice(0, 4)).toEqual([
      'https://example.org/About%20Us/',
      'https://example.org/Policies%20%26%20Resources/Fire%20Safety/#help',
      'tel:999',
      'https://ico.example/%C3%A9',
    ]);
  });

  test('a screen reader is spared the page numbers', async () => {
    expect((await readPolicy('Leave.')).tagged('Document').join()).not.toContain('Page 1');
  });
});

describe('page breaks', () => {
  test('a long table repeats its header, which is read out once, and splits no row', async () => {
    const rows = times(60, (n) => `| start${n} | ${'word '.repeat(30)} end${n}. |`);
    const { pages, tagged } = await readPolicy(['| Risk | Action |', '|-|-|', ...rows].join('\n'));
    expect(pages.length).toBeGreaterThan(3);
    for (const { text } of pages) {
      expect(text).toContain('Risk Action');
      expect(text.match(/(?<=start)\d+/g)).toEqual(text.match(/(?<=end)\d+/g));
    }
    expect(tagged('TH')).toEqual(['Risk', 'Action']);
    expect(tagged('TR')).toHaveLength(61);
  });

  test('a row taller than a page runs on, and loses nothing', async () => {
    const words = times(1200, (n) => `w${n}`);
    const pdf = await readPolicy(`| Risk | Action |\n|-|-|\n| Fire | ${words.join(' ')} |`);
    expect(pdf.pages.length).toBeGreaterThan(1);
    expect(pdf.text.match(/w\d+/g)).toEqual(words);
    expectInsideMargins(pdf);
  });

  test.each([
    ['list', 'LI', '- One\n- Two\n- Three'],
    ['table', 'TD', '| Name |\n|-|\n| One |\n| Two |\n| Three |'],
  ])('one item of a %s is never on a page without another', async (_, role, block) => {
    const sections = times(50, (n) => `${'Some words. '.repeat(1 + ((n * 7) % 31))}\n\n${block}`);
    const { pages } = await readPolicy(sections.join('\n\n'));
    for (const { tags } of pages) {
      const items = tags.filter((tag) => tag.role === role).map(({ text }) => text);
      expect(items.join().replaceAll('• ', '')).toMatch(/^(One,Two,Three,?)+$/);
    }
  });

  test.each([
    ['short paragraphs', (lines: string[]) => lines.join('\n\n'), 15],
    ['one very tall row', (lines: string[]) => `| A |\n|-|\n| ${lines.join('<br>')} |`, 68],
  ])('the last page of %s has more than a line or two', async (_, join, least) => {
    const counts = new Set<number>();
    for (let lines = least; lines < least + 10; lines++) {
      const { pages } = await readPolicy(join(times(lines, () => 'Walk.')));
      expect(pages.at(-1)!.text.match(/Walk/g)!.length).toBeGreaterThan(3);
      counts.add(pages.length);
    }
    expect(counts.size).toBe(2);
  });

  test('a heading is never the last thing on a page', async () => {
    const sections = times(60, (n) => `## Heading\n\n${'Some words. '.repeat(1 + ((n * 7) % 31))}`);
    const { pages } = await readPolicy(sections.join('\n\n'));
    expect(pages.length).toBeGreaterThan(5);
    for (const { tags } of pages) expect(tags.at(-1)?.role).not.toBe('H2');
  });
});

describe('awkward content stays on the paper', () => {
  test.each([
    ['a long address', `https://example.org/${'a'.repeat(300)}`],
    [
      'a wide table',
      `${'| Responsibility '.repeat(12)}|\n${'|-'.repeat(12)}|\n${'| x '.repeat(12)}|`,
    ],
    ['a deep list', times(8, (n) => `${'  '.repeat(n)}- Some words here`).join('\n')],
  ])('%s', async (_, markdown) => expectInsideMargins(await readPolicy(markdown)));

  test('a table of nine columns keeps each one whole, and its alignment', async () => {
    const names = 'Risk Likelihood Impact Controls Owner Deadline Reviewed Remaining Cost'.split(
      ' ',
    );
    const rows = [names, times(9, () => '--:'), times(9, (n) => `£${n}`)];
    const pdf = await readPolicy(rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
    expect([pdf.tagged('TH'), pdf.tagged('TD')]).toEqual([names, rows[2]]);
    const end = (word: string) =>
      pdf.pages[0]!.boxes.find(({ text }) => text.includes(word))!.right;
    expect(end('£8')).toBeCloseTo(end('Cost'), 0);
  });

  test('a long name and title', async () => {
    const long = 'Birmingham and Solihull '.repeat(4).trim();
    const pdf = await readPolicy(
      'Leave.\n\n'.repeat(40),
      { title: long },
      { 'site.md': site({ name: long }) },
    );
    expectInsideMargins(pdf);
    expect(pdf.tagged('H1')).toEqual([long]);
  });

  test('any mix of blocks keeps every word, in order', async () => {
    const shapes = [
      '## @',
      '## @\n\n### @',
      '@',
      '@ **@** *@*',
      '- @\n  1. @\n- @',
      '> @\n>\n> - @',
    ];
    shapes.push('| a | b |\n|-|-:|\n| @ | @ |\n| | @ |', '```\n@\n```', '[@](/donate)  \n@', '***');
    const block = fc.tuple(fc.constantFrom(...shapes), fc.integer({ min: 1, max: 40 }));
    const property = fc.asyncProperty(
      fc.array(block, { minLength: 10, maxLength: 30 }),
      async (blocks) => {
        let next = 0;
        const words = (count: number) => times(count, () => `w${next++}`).join(' ');
        const parts = blocks.map(([shape, count]) => shape.replace(/@/g, () => words(count)));
        const pdf = await readPolicy(parts.join('\n\n'));
        expect(pdf.tagged('Document').join(' ').match(/w\d+/g)).toEqual(
          times(next, (n) => `w${n}`),
        );
        expectInsideMargins(pdf);
      },
    );
    await fc.assert(property, { seed: 20080101, numRuns: 12 });
  });
});

test('a heavy photograph is described, and shrunk to keep the file under 100 KB', async () => {
  const photograph = await readFile(await writePhotograph(inScratch('a.jpg')));
  const bytes = await renderPolicy('![The exit](a.jpg)', {}, { 'policies/a.jpg': photograph });
  const { tags } = await readPdf(bytes);
  expect(tags.find(({ role }) => role === 'Figure')?.alt).toBe('The exit');
  expect(bytes.length).toBeLessThan(100_000);
});
