/** A build with classes, news, events and stories, a free course and a closed office. */
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { RELEASE_1 } from '@/lib/content/test-support/release';
import { addDays, today } from '@/lib/model/dates';
import { addExamples } from '@/scripts/demo/example-content';
import { setFields } from './edited-site';
import { SCRATCH } from './settings';

export const DATED = {
  contentDir: `${SCRATCH}/dated-content`,
  outDir: `${SCRATCH}/dated-out`,
  published: `${SCRATCH}/dated-published`,
  freeCourse: 'Digital Skills for Work and Life',
  reopens: addDays(today(), 3),
};

function edit(file: string, change: (text: string) => string) {
  const path = `${DATED.contentDir}/${file}`;
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

/** On top of the first release's content, so that the new pages come from their defaults. */
export async function writeDatedContent() {
  const { contentDir } = DATED;
  rmSync(contentDir, { recursive: true, force: true });
  cpSync(RELEASE_1, contentDir, { recursive: true });
  addExamples(contentDir, { classes: 30, news: 14, events: 2, stories: 2 });
  const inDays = (days: number) => addDays(today(), days).text;
  const set = (file: string, fields: Record<string, string>) =>
    edit(file, (text) => setFields(text, fields));

  set('events/example-2.md', { date: inDays(-1) });
  set('certifications/a-plus.md', {
    fee: '£450, or free on Universal Credit',
    deposit: '£50',
    jobs: 'Help desk technician',
  });
  set('training/digital-skills-for-work-and-life.md', { fee: 'Free' });
  set('training/mobile.md', { next_start: inDays(5) });
  set('site.md', {
    notice: 'The lift is being mended',
    notice_until: inDays(5),
    closed: `${inDays(-1)} to ${inDays(2)}`,
    logo: 'logo.png',
    stripe_payment_link: 'https://buy.stripe.com/test_example',
  });
  await sharp({ create: { width: 600, height: 300, channels: 3, background: '#f00' } }).toFile(
    `${contentDir}/logo.png`,
  );
  writeFileSync(`${contentDir}/report.pdf`, '%PDF-1.7');
  edit(
    'pages/about-us.md',
    (text) =>
      `${text}\n## Our results\n\n### 12\n\nAn example.\n\n## Our trustees\n\n### An Example\n\nChair\n\n## Annual reports\n\n- [Our report](report.pdf)\n`,
  );
  edit('pages/contact-us.md', (text) => `${text}\n## Directions\n\nAn example.\n\n## Access\n`);
}
