import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { startSmtp } from '@/server/test-support/smtp-server';
import { manifest } from './built-site';
import { startServer } from './project';
import { OUT_DIR } from './settings';
import { expect, hydrated, test as base } from './test';

export const OFFICE_EMAIL = 'office@example.org';

/** The real server and a real mail server, seen as the office sees them. */
export async function openOffice(env: Record<string, string>) {
  const smtp = await startSmtp();
  const settings = { SMTP_URL: smtp.url, MAIL_TO: OFFICE_EMAIL, RATE_LIMIT: '1000' };
  const server = await startServer({ ...settings, ...env });
  return {
    url: server.url,
    recordsOf: async ({ email, name }: Answers) =>
      (await server.submissions()).filter(
        (record) => record.email === email && record.name === name,
      ),
    mailsAbout: (reference: string) => smtp.mails.filter(({ text }) => text.includes(reference)),
    async close() {
      await server.stop();
      await smtp.stop();
    },
  };
}

export type Office = Awaited<ReturnType<typeof openOffice>>;
export type Answers = Record<string, string>;

function withAnOffice() {
  return base.extend<object, { office: Office }>({
    office: [
      async ({}, provide) => {
        const office = await openOffice({ OUT_DIR });
        await provide(office);
        await office.close();
      },
      { scope: 'worker' },
    ],
    baseURL: ({ office }, provide) => provide(office.url),
  });
}

export const test = withAnOffice();

/** Tests that read the office's mail have a server apart, since a flood of forms gets one e-mail. */
export const mailTest = withAnOffice();

/** Each has its own address, so that tests can share an office. */
function person() {
  const email = `o'neill.${randomUUID().slice(0, 8)}+it@example.org`;
  return { fname: 'أمينة', sname: 'O’Neill', email, phone: '+44 (0)7700 900123' };
}

const firstChoice = (name: string): string => manifest().forms.options[name].options[0].value;

export const ENQUIRY = {
  name: 'enquiry',
  address: '/Contact Us/',
  route: '**/contactform',
  thanks: 'Thanks for contacting us!',
  answers: (): Answers => ({ ...person(), text: '=SUM(A1) <b>hi</b> $&\nA second line' }),
};

export const APPLICATION = {
  name: 'application',
  address: '/How To Enrol/',
  route: '**/enrolnow',
  thanks: 'Thank you for your application form. We will get back to you shortly!',
  // In the order that they are asked.
  answers: (): Answers => ({
    coursename: 'A+',
    experience: firstChoice('experience'),
    ...person(),
    address: 'no fixed abode',
    'town/city': 'Birmingham',
    postcode: 'B1 1AA',
    country: 'United Kingdom',
    employment: 'Temporary ill',
    education: firstChoice('education'),
    howdidyouhear: firstChoice('howdidyouhear'),
  }),
};

export const BOTH_FORMS = [ENQUIRY, APPLICATION];

export const field = (page: Page, name: string) => page.locator(`[data-form] [name="${name}"]`);
export const sendButton = (page: Page) => page.locator('.form-send button');
export const notice = (page: Page) => page.locator('[data-notice]');

/** Opens a form and starts on it, which loads React, and waits for that. */
export async function startOn(page: Page, address: string) {
  await page.goto(address);
  await page.locator('[data-form] .form-control').first().focus();
  await hydrated(page);
}

export async function fillIn(page: Page, answers: Answers) {
  for (const [name, value] of Object.entries(answers)) {
    if (name in manifest().forms.options) await field(page, name).selectOption({ value });
    else await field(page, name).fill(value);
  }
}

export async function expectAnswers(page: Page, answers: Answers) {
  for (const [name, value] of Object.entries(answers)) {
    await expect(field(page, name)).toHaveValue(value);
  }
}

function shownReference(page: Page) {
  return page.locator('.form-reference strong').innerText();
}

/** The visitor has a reference, and the office has exactly one record, which matches it. */
export async function expectStoredOnce(page: Page, office: Office, answers: Answers) {
  const reference = await shownReference(page);
  expect(await office.recordsOf(answers)).toMatchObject([{ ...answers, reference, spam: false }]);
  return reference;
}
