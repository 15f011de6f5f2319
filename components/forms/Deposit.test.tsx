import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { Payment } from '@/lib/forms/settings';
import { PAYMENT, SETTINGS } from '@/lib/forms/test-support/samples';
import { Deposit } from './Deposit';
import { STRIPE_TIMEOUT_MS } from './stripe';

// jsdom fetches no scripts. The browser tests go on to load a stand-in for Stripe's.
const script = () => document.querySelector('script[src="https://js.stripe.com/v3/buy-button.js"]');
const payButton = () => screen.getByRole('button', { name: 'Pay deposit by card' });
const referenceBox = () => screen.getByLabelText(/Your reference/);
const user = userEvent.setup({ advanceTimers: jest.advanceTimersByTime });

function show(payment: Payment, query = '') {
  history.replaceState(null, '', `/${query}`);
  render(<Deposit payment={payment} contact={SETTINGS.contact} />);
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => script()?.remove());

test('Stripe’s script is fetched only when the visitor asks to pay', async () => {
  show(PAYMENT);
  expect(script()).toBeNull();
  await user.click(payButton());
  expect(script()).not.toBeNull();
  expect(screen.getByRole('status')).toHaveFocus();
});

test.each([
  ['fails', () => fireEvent.error(script()!)],
  ['never arrives', () => jest.advanceTimersByTime(STRIPE_TIMEOUT_MS)],
])('if the script %s, the payment link and another try are offered', async (_, fail) => {
  show(PAYMENT);
  await user.type(referenceBox(), 'a48297358.{Enter}');
  await act(async () => fail());

  expect(screen.getByRole('status')).toHaveTextContent('You have not been charged');
  expect(screen.getByRole('link', { name: /Stripe’s website/ })).toHaveAttribute(
    'href',
    `${PAYMENT.link}?client_reference_id=A-4829-7358`,
  );
  expect(script()).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(script()).not.toBeNull();
});

test('a mistyped reference is explained, and is not sent to Stripe', async () => {
  show(PAYMENT);
  await user.type(referenceBox(), 'hello');
  await user.click(payButton());
  expect(referenceBox()).toHaveFocus();
  expect(referenceBox()).toHaveAccessibleDescription(/Enter a reference like A-/);
  expect(script()).toBeNull();
  await user.clear(referenceBox());
  expect(referenceBox()).not.toHaveAccessibleDescription(/Error/);
});

test('with no script, the form takes the reference and the link’s own settings to Stripe', () => {
  show({ link: `${PAYMENT.link}?locale=en-GB` }, '?reference=a48297358');
  expect(Object.fromEntries(new FormData(document.forms[0]))).toEqual({
    locale: 'en-GB',
    client_reference_id: 'A-4829-7358',
  });
});

test('anything else in the address is ignored', () => {
  show(PAYMENT, '?reference=%3Cb%3E');
  expect(referenceBox()).toHaveValue('');
});
