import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { renderToString } from 'react-dom/server';
import { FormIsland } from '@/components/forms/FormIsland';
import { Slot } from '@/components/forms/slots';
import { NoReference } from '@/components/forms/Thanks';
import { SAMPLE_TRANSLATION } from '@/lib/forms/test-support/samples';
import type { SiteManifest } from '@/lib/model/manifest';
import { hrefFor } from '@/lib/routes/addresses';
import { spellingKey } from '@/lib/routes/spellings';

const TITLES = ['About Us', 'Policies & Resources', 'Certifications/A+', 'Training/Mobile'];

function list(...values: string[]) {
  return { hint: '', options: values.map((value) => ({ value, label: value })) };
}

export function fixtureManifest(receiverUrl = ''): SiteManifest {
  const hrefs = ['/', ...[...TITLES, 'How To Enrol'].map((title) => hrefFor(...title.split('/')))];
  return {
    url: 'https://example.org',
    charityNumber: '0000000',
    retentionDays: 365,
    spellings: {
      ...Object.fromEntries(hrefs.map((href) => [spellingKey(href), href])),
      '/oldtitle': hrefFor('About Us'),
    },
    forms: {
      contact: {
        name: 'Test Charity',
        phone: '0121 496 0000',
        phoneHref: 'tel:+441214960000',
        email: 'hello@example.org',
      },
      receiverUrl,
      options: {
        education: list('University'),
        employment: list('Self employed', 'Prefer not to say'),
        experience: list('None', 'Advanced'),
        coursename: list('A+', 'Security+', 'Website Design & Web Analytics'),
        howdidyouhear: list('A friend'),
      },
      thanks: {
        enquiry: { heading: 'Thanks for contacting us!', nextSteps: ['We will read it.'] },
        application: {
          heading: 'Thank you for your application form.',
          nextSteps: ['We will contact you within 48 hours.', 'Then we confirm your place.'],
        },
        callback: { heading: 'Thank you. We will call you.', nextSteps: ['We will phone you.'] },
      },
      payment: {},
      callbackHref: hrefFor('Call Me Back'),
    },
    translations: [SAMPLE_TRANSLATION],
  };
}

function page(title: string, body = '') {
  return (
    `<!DOCTYPE html><html lang="en-GB"><head><title>${title}</title>` +
    '<link rel="preload" as="script" href="/_next/static/app-1.js"/></head><body>' +
    '<a class="brand" href="/"><img src="/icon.svg" alt=""/>Home</a><form role="search"></form>' +
    `<h1>${title}</h1>${body}<footer>The end</footer><script>start()</script></body></html>`
  );
}

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder that is removed after the suite. */
export function temporaryFolder(): string {
  folders.push(mkdtempSync(join(tmpdir(), 'charity-test-')));
  return folders.at(-1)!;
}

/** A small site in the shape of out/, so that these tests need no build. */
export function writeFixtureSite(
  changes: Record<string, string | Buffer> = {},
  manifest = fixtureManifest(),
): string {
  const settings = manifest.forms;
  const filled = {
    'Contact Us': <FormIsland form="enquiry" settings={settings} />,
    'How To Enrol': <FormIsland form="application" settings={settings} />,
    'Call Me Back': <FormIsland form="callback" settings={settings} />,
    ar: <FormIsland form="callback" settings={{ ...settings, translation: SAMPLE_TRANSLATION }} />,
    'Enquiry Sent': (
      <>
        <Slot name="heading">Sent?</Slot>
        <NoReference form="enquiry" settings={settings} />
      </>
    ),
    'Application Sent': (
      <>
        <Slot name="heading">Sent?</Slot>
        <NoReference form="application" settings={settings} />
      </>
    ),
  };
  const files: Record<string, string | Buffer> = {
    'site.json': JSON.stringify(manifest),
    'index.html': page('Home'),
    '404.html': page('Oops Page Not Found'),
    'Training/404.html': page('Almost ready: training'),
    'Certifications/404.html': page('Almost ready: certifications'),
    'Old Title/index.html': page('Moved'),
    'documents/fees.pdf': '%PDF-0123456789',
    '_next/static/app-1.js': 'start()',
  };
  for (const title of TITLES) files[`${title}/index.html`] = page(title);
  for (const [title, element] of Object.entries(filled)) {
    files[`${title}/index.html`] = page(title, renderToString(element));
  }

  const dir = join(temporaryFolder(), 'out');
  for (const [name, body] of Object.entries({ ...files, ...changes })) {
    const path = join(dir, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, body);
    if (!name.endsWith('.html')) continue;
    writeFileSync(`${path}.br`, brotliCompressSync(body));
    writeFileSync(`${path}.gz`, gzipSync(body));
  }
  return dir;
}
