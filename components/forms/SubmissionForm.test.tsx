import { act, cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { fieldsOf, HONEYPOT } from '@/lib/forms/definitions';
import type { FormName } from '@/lib/forms/settings';
import { APPLICATION, ENQUIRY, SETTINGS } from '@/lib/forms/test-support/samples';
import { keepInTab } from './memory';
import { SubmissionForm } from './SubmissionForm';

// jsdom has none of these. The browser tests use the real ones.
const fetch = jest.fn();
Object.assign(globalThis, { fetch, scrollBy() {} });
Element.prototype.scrollIntoView = () => {};

const reply = (status: number, body = {}) => ({ status, text: async () => JSON.stringify(body) });
const STORED = reply(201, { reference: 'ABC-123' });

const control = (label: string) => screen.getByLabelText(label, { exact: true });
const notice = () => document.querySelector<HTMLElement>('[data-notice]');
const press = (name: RegExp) => userEvent.click(screen.getByRole('button', { name }));
const bodies = () => fetch.mock.calls.map(([, { body }]) => JSON.parse(body));
const posted = () => bodies().map((body) => ({ ...body, submission_id: undefined }));
const ids = () => bodies().map((body) => body.submission_id);
const onScreen = () => Object.fromEntries(new FormData(document.forms[0]));

async function showFilledIn(form: FormName, answers: Record<string, string>) {
  render(<SubmissionForm form={form} settings={SETTINGS} />);
  for (const { name, type } of fieldsOf(form).filter((field) => field.name in answers)) {
    const element = document.getElementsByName(name)[0]!;
    await userEvent.click(element);
    if (type === 'select') await userEvent.selectOptions(element, answers[name]!);
    else await userEvent.paste(answers[name]!);
  }
}

beforeEach(() => {
  fetch.mockReset();
  sessionStorage.clear();
});
afterEach(() => jest.restoreAllMocks());

test.each([
  ['enquiry', ENQUIRY],
  ['application', APPLICATION],
] as const)('a stored %s gives way to the thanks, which take the focus', async (form, answers) => {
  fetch.mockResolvedValue(STORED);
  await showFilledIn(form, answers);
  await press(/^Send/);

  const thanks = notice();
  expect(posted()).toEqual([answers]);
  expect(within(thanks).getByRole('heading', { level: 3 })).toHaveTextContent(
    SETTINGS.thanks[form].heading,
  );
  expect(thanks).toHaveTextContent('Your reference is ABC-123');
  expect(thanks).toHaveTextContent(SETTINGS.thanks[form].nextSteps[0]!);
  expect(thanks).toHaveFocus();
  expect(screen.queryByRole('textbox')).toBeNull();
});

test('mistakes are listed, each linked to its field, and nothing is sent', async () => {
  await showFilledIn('enquiry', { ...ENQUIRY, fname: '  ', email: 'amina@example' });
  await press(/^Send/);

  const summary = notice();
  const links = within(summary).getAllByRole('link');
  expect(summary).toHaveFocus();
  expect(links.map((link) => link.textContent)).toEqual([
    'Enter your first name',
    'Enter an email address like name@example.com',
  ]);
  await userEvent.click(links[1]!);
  expect(control('Email address')).toHaveFocus();
  expect(fetch).not.toHaveBeenCalled();

  await press(/^Send/);
  expect(notice()).toHaveFocus();
});

test('while it sends there are no thanks, no stale errors and no second post', async () => {
  let answer: (value: unknown) => void;
  fetch.mockReturnValue(new Promise((resolve) => (answer = resolve)));
  await showFilledIn('enquiry', { ...ENQUIRY, fname: ' ' });
  await press(/^Send/);
  await userEvent.type(control('First name'), 'Amina');
  await press(/^Send/);
  await press(/^Send/);

  expect(notice()).toBeNull();
  expect(screen.getByText('Sending. Please wait.')).toBeVisible();
  expect(screen.getByRole('button')).toHaveFocus();
  await act(async () => answer(STORED));
  expect(posted()).toEqual([ENQUIRY]);
});

test('the receiver’s own errors are shown on their fields', async () => {
  fetch.mockResolvedValue(reply(422, { errors: { coursename: 'Choose another course' } }));
  await showFilledIn('application', APPLICATION);
  await press(/^Send/);
  expect(control('Course of interest')).toHaveAccessibleDescription('Error: Choose another course');
});

test.each([
  [
    'a lost reply',
    () => Promise.reject(new TypeError('Failed to fetch')),
    /We do not know if.*safe to try again/,
  ],
  ['a 500', async () => reply(500), /could not send your application.*not your fault/],
  ['a 429', async () => reply(429), /could not send your application.*Wait ten minutes/],
])('after %s every answer is kept, and trying again works', async (_, failure, advice) => {
  fetch.mockImplementationOnce(failure).mockResolvedValue(STORED);
  await showFilledIn('application', APPLICATION);
  await press(/^Send/);

  expect(notice()).toHaveTextContent(advice);
  expect(notice()).toHaveFocus();
  expect(within(notice()).getByText('0121 496 0000')).toHaveAttribute('href', 'tel:+441214960000');
  expect(onScreen()).toMatchObject(APPLICATION);

  await press(/Try again/);
  expect(notice()).toHaveTextContent('ABC-123');
  expect(posted()).toEqual([APPLICATION, APPLICATION]);
  expect(ids()).toEqual([expect.stringMatching(/^[\w-]{16,64}$/), ids()[0]]);
});

test('the ready-written email follows changes made after the failure', async () => {
  fetch.mockResolvedValue(reply(500));
  await showFilledIn('enquiry', ENQUIRY);
  await press(/^Send/);
  await userEvent.type(control('First name'), 'h');
  await userEvent.tab();

  const { href } = screen.getByRole<HTMLAnchorElement>('link', { name: /by email/ });
  expect(decodeURIComponent(href)).toContain('First name: Aminah');
});

test('a filled honeypot is passed on, for the receiver to flag', async () => {
  fetch.mockResolvedValue(STORED);
  await showFilledIn('enquiry', ENQUIRY);
  screen.getByLabelText<HTMLInputElement>('Leave this empty').value = 'robot';
  await press(/^Send/);
  expect(posted()).toEqual([{ ...ENQUIRY, [HONEYPOT]: 'robot' }]);
});

test('each error goes as it is mended, and the summary with the last', async () => {
  await showFilledIn('enquiry', { ...ENQUIRY, fname: ' ', email: 'amina@example' });
  await press(/^Send/);
  await userEvent.type(control('First name'), 'A');
  expect(control('First name')).toHaveAttribute('aria-invalid', 'false');
  expect(screen.queryByText('Enter your first name')).toBeNull();
  await userEvent.type(control('Email address'), '.');
  expect(notice()).toHaveTextContent('like name@example.com');
  await userEvent.type(control('Email address'), 'org');
  expect(notice()).toBeNull();
});

test('a form keeps its id through changes and tries, and a new form has a new one', async () => {
  fetch.mockResolvedValueOnce(reply(504)).mockResolvedValue(STORED);
  await showFilledIn('enquiry', ENQUIRY);
  await press(/^Send/);
  await userEvent.type(control('First name'), 'h');
  await userEvent.type(control('Email address'), '.uk');
  await press(/Try again/);
  cleanup();
  await showFilledIn('enquiry', ENQUIRY);
  await press(/^Send/);
  const [first, second, third] = ids();
  expect(second).toBe(first);
  expect(third).not.toBe(first);
});

test('kept answers can be cleared', async () => {
  await showFilledIn('enquiry', ENQUIRY);
  cleanup();
  render(<SubmissionForm form="enquiry" settings={SETTINGS} />);
  expect(onScreen()).toMatchObject(ENQUIRY);
  await press(/Clear the form/);
  expect(control('First name')).toHaveValue('');
  expect(sessionStorage).toHaveLength(0);
});

test('a browser that allows no storage can still send', async () => {
  jest.spyOn(window, 'sessionStorage', 'get').mockImplementation(() => {
    throw new Error('Denied');
  });
  fetch.mockResolvedValue(STORED);
  await showFilledIn('enquiry', ENQUIRY);
  await press(/^Send/);
  expect(notice()).toHaveTextContent('ABC-123');
});

test('the thanks are named by their heading, and are not also an alert', async () => {
  fetch.mockResolvedValue(STORED);
  await showFilledIn('enquiry', ENQUIRY);
  await press(/^Send/);
  expect(notice()).toHaveAccessibleName(SETTINGS.thanks.enquiry.heading);
  expect(notice()).toHaveAccessibleDescription(/^Your reference is ABC-123/);
  expect(screen.queryByRole('alert')).toBeNull();
});

test.each([
  ['waiting_list', /That class is full/],
  ['class_closed', /no longer taking applications/],
])('the thanks pass on the receiver’s %s', async (flag, words) => {
  fetch.mockResolvedValue(reply(201, { reference: 'ABC-123', [flag]: true }));
  await showFilledIn('application', APPLICATION);
  await press(/^Send/);
  expect(notice()).toHaveTextContent(words);
});

test('a kept class that has since closed is not dropped in silence', () => {
  keepInTab('application', { answers: { ...APPLICATION, class: 'last-year' } });
  render(<SubmissionForm form="application" settings={SETTINGS} />);
  expect(screen.getByText(/no longer taking applications/)).toBeVisible();
});
