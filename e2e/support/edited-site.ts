/** A second build, from a copy of the content with one of each kind of edit. */
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from '@playwright/test';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';
import { build, BUILD_TIMEOUT } from './project';
import { CONTENT_DIR, PORT, SCRATCH } from './settings';

export const EDITED = {
  contentDir: `${SCRATCH}/edited-content`,
  outDir: `${SCRATCH}/edited-out`,
  /** The file that holds the build's warnings. */
  warnings: `${SCRATCH}/edited-warnings.txt`,
  /** The forms post here, wherever the pages are served from. */
  receiverPort: PORT + 1,
  phone: '0121 496 0999',
  buyButtonId: 'buy_btn_example',
  publishableKey: 'pk_test_example',
  paymentLink: 'https://buy.stripe.com/test_example',
  donateLink: 'https://donate.stripe.com/test_example',
  newCourse: 'Email & Video Calls',
  newSummary: 'Send messages, "safely" & well: 1 < 2, and $& stays as it is.',
};

const path = (file: string) => join(EDITED.contentDir, file);

function add(file: string, data: string | Buffer) {
  mkdirSync(dirname(path(file)), { recursive: true });
  writeFileSync(path(file), data);
}

/** Sets fields at the top of a file, as an editor would. */
export function setFields(text: string, fields: Record<string, string>) {
  for (const [name, value] of Object.entries(fields)) {
    text = text
      .replace(new RegExp(`^${name}:.*\n`, 'm'), '')
      .replace('---\n', () => `---\n${name}: ${value}\n`);
  }
  return text;
}

function edit(file: string, fields: Record<string, string>, saveAs = file) {
  add(saveAs, setFields(readFileSync(path(file), 'utf8'), fields));
}

/** As a phone saves it: on its side, with a note to turn it, and where it was taken. */
export function phonePhoto() {
  const noise = { type: 'gaussian', mean: 128, sigma: 50 } as const;
  return sharp({ create: { width: 400, height: 300, channels: 3, background: '#888', noise } })
    .resize(2400, 1800)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '52/1 28/1 0/1' } })
    .jpeg()
    .toBuffer();
}

async function uploadedPdf() {
  const pdf = new PDFDocument().text('The signed fire policy');
  pdf.end();
  return Buffer.concat(await pdf.toArray());
}

async function writeEditedContent() {
  rmSync(EDITED.contentDir, { recursive: true, force: true });
  cpSync(CONTENT_DIR, EDITED.contentDir, { recursive: true });

  edit('site.md', {
    phone: EDITED.phone,
    notice: 'Closed on Friday',
    receiver_url: `http://127.0.0.1:${EDITED.receiverPort}`,
    stripe_buy_button_id: EDITED.buyButtonId,
    stripe_publishable_key: EDITED.publishableKey,
    stripe_payment_link: EDITED.paymentLink,
    donate_link: EDITED.donateLink,
  });
  const logo = { width: 600, height: 300, channels: 3, background: 'teal' } as const;
  add('pictures/logo.png', await sharp({ create: logo }).png().toBuffer());
  add('site.md', `${readFileSync(path('site.md'))}\n![A sample logo](pictures/logo.png)\n`);

  const newCourse = {
    title: EDITED.newCourse,
    summary: EDITED.newSummary,
    level: 'first steps',
    goals: 'security',
    fee: '£1,250.00',
    next_start: '01/06/2099',
    search_words: 'webcam',
  };
  edit('training/social-media.md', newCourse, 'training/email.md');
  edit(
    'training/social-media.md',
    { title: 'Unfinished Course', draft: 'yes' },
    'training/unfinished.md',
  );
  edit('training/web-analytics.md', { coming_soon: 'yes' });
  edit('training/mobile.md', { title: 'Mobile Apps', previous_titles: 'Mobile' });
  edit('certifications/network-plus.md', {
    closes_on: '1 March 2099',
    successor: 'N10-099',
    fee: '350',
    exam_included: 'yes',
  });

  add('pictures/front door.jpg', await phonePhoto());
  add(
    'pages/open-day.md',
    '---\ntitle: Open Day\nsummary: Come and look round.\n---\n\nCall {{phone}}.\n\n![Our front door](front door.jpg)\n\n| Room | Seats |\n| --- | ---: |\n| Two | 12 |\n',
  );
  const persian = { title: 'Persian', own_name: 'فارسی', heading: 'خوش آمدید', order: '5' };
  edit(
    'languages/ur.md',
    {
      ...persian,
      summary: 'ما یک خیریه هستیم.',
      search_words: 'Farsi',
      name_missing: 'نام خود را بنویسید',
      checked: '1 June 2026',
    },
    'languages/fa.md',
  );
  add('policies/signed.pdf', await uploadedPdf());
  edit('policies/fire-safety.md', { upload: 'signed.pdf' });
  edit('policies/attendance.md', { adopted: '2026-06-01', review_date: '1 June 2099' });
}

/** For serial specs. The first to call it builds, and the rest share that site. */
export async function buildEditedSite() {
  if (existsSync(EDITED.warnings)) return;
  test.setTimeout(BUILD_TIMEOUT);
  await writeEditedContent();
  const { stderr } = await build({ CONTENT_DIR: EDITED.contentDir, OUT_DIR: EDITED.outDir });
  writeFileSync(EDITED.warnings, stderr);
}
