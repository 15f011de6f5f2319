import { chromium, type Browser } from '@playwright/test';
import { pageHref } from '@/lib/model/fixed-pages';
import { hrefFor } from '@/lib/routes/addresses';
import { startServer } from '@/server/test-support/server-process';
import { findChromium } from '../support/programs';

export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** The forms and the finder. Every other page is a reading page. */
export const INTERACTIVE = [
  pageHref('contact-us'),
  pageHref('how-to-enrol'),
  pageHref('call-me-back'),
  pageHref('find-a-course'),
];

/** One of each kind of indexable page. */
export const EACH_KIND = [
  ...(['home', 'projects', 'training', 'certifications', 'about-us'] as const).map(pageHref),
  ...(['get-involved', 'donate', 'course-list-and-fees', 'privacy-notice'] as const).map(pageHref),
  pageHref('policies-and-resources'),
  hrefFor('Certifications', 'A+'),
  hrefFor('Certifications', 'OCR ITQ Levels 1 - 3 in IT User Skills'),
  hrefFor('Training', 'Social Media'),
  hrefFor('Policies & Resources', 'Child Protection'),
  ...INTERACTIVE,
];

/** Serves a built site and opens a browser for as long as `measure` runs. */
export async function withSite<T>(
  outDir: string,
  measure: (url: string, browser: Browser) => Promise<T>,
  args: string[] = [],
): Promise<T> {
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const server = await startServer({ OUT_DIR: outDir });
  try {
    return await measure(server.url, browser);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
