import { readFileSync } from 'node:fs';
import path from 'node:path';
import { slug } from 'github-slugger';
import sharp from 'sharp';
import { readContent } from '@/lib/content/load';
import { PLACEHOLDERS } from '@/lib/content/markdown/placeholders';
import {
  certification,
  course,
  folderWith,
  page,
  problemsWith,
  write,
} from '@/lib/content/test-support/folder';
import { GUIDE, MARKER, reference } from './reference';

const guide = readFileSync(GUIDE, 'utf8').replaceAll('\r\n', '\n');
const EXAMPLE = /<!-- example: (\w+) ?(\S*) -->\n\n```\w+\n([^]*?)```/g;
const examples = [...guide.matchAll(EXAMPLE)].map(([, how, file, text]) => ({
  how,
  file: file || 'pages/news.md',
  text,
}));

/** The file after an editor has followed an example. */
const FOLLOW = {
  new: (_before, text) => text,
  text: (_before, text) => page(text),
  section: (before, text) =>
    before.replace(new RegExp(`${text.split('\n')[0]}\n[^#]*`), () => `${text}\n`),
};

test.each(examples)(
  'example $# ($how, $file) passes the check and changes the site',
  async ({ how, file, text }) => {
    const picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
    const pictures = ['class.jpg', 'first-logo.png', 'second-logo.png'];
    const folder = folderWith({
      ...Object.fromEntries(pictures.map((name) => [`pictures/${name}`, picture])),
      'certifications/a-plus.md': certification(),
      'pages/news.md': page(),
    });
    const before = await readContent(folder);
    const existing = how === 'new' ? '' : readFileSync(path.join(folder, file), 'utf8');
    write(folder, { [file]: FOLLOW[how](existing, text) });
    const after = await readContent(folder);
    expect([...before.problems, ...after.problems]).toEqual([]);
    expect(after.content).not.toEqual(before.content);
  },
);

test('no example escapes that test', () => {
  expect(guide.match(/^```(markdown|yaml)$/gm)).toHaveLength(examples.length);
});

test('the sample message is what the check says', async () => {
  const [problem] = await problemsWith({
    'training/mobile.md': course().replace('summary', 'sumary'),
  });
  expect(guide).toContain(`content/${problem}`);
});

test('every placeholder is explained', () => {
  for (const name of PLACEHOLDERS) expect(guide).toContain(`{{${name}}}`);
});

test('every link within the guide leads to a heading', () => {
  const headings = guide.match(/(?<=^#+ ).+/gm).map((heading) => slug(heading));
  expect(headings).toEqual(expect.arrayContaining(guide.match(/(?<=\]\(#)[^)]+/g)));
});

test('the reference matches the schemas (if not, run "npx tsx scripts/content/write-reference.ts")', () => {
  const unpadded = (text) => text.trim().replace(/ +/g, ' ').replace(/-{3,}/g, '---');
  expect(unpadded(guide.split(MARKER)[1])).toBe(unpadded(reference()));
});
