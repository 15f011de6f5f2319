import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { Payment } from '@/lib/forms/settings';
import { PAYMENT, SETTINGS } from '@/lib/forms/test-support/samples';
import { Deposit } from './Deposit';
import { STRIPE_TIMEOUT_MS } from './BuyButton';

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
  await user.type(referenceBox(), 'abc 123{Enter}');
  await act(async () => fail());

  expect(screen.getByRole('status')).toHaveTextContent('You have not been charged');
  expect(screen.getByRole('link', { name: /Stripe’s website/ })).toHaveAttribute(
    'href',
    `${PAYMENT.link}?client_reference_id=ABC-123`,
  );
  expect(script()).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(script()).not.toBeNull();
});

test('a mistyped reference is explained, and is not sent to Stripe', async () => {
  show(PAYMENT);
  await user.type(referenceBox(), 'amina@example.org');
  await user.click(payButton());
  expect(referenceBox()).toHaveFocus();
  expect(referenceBox()).toHaveAccessibleDescription(/only letters, numbers and hyphens/);
  expect(script()).toBeNull();
});

test('with only a payment link, that link carries the reference from the address', () => {
  show({ link: PAYMENT.link }, '?reference=ABC-123');
  expect(referenceBox()).toHaveValue('ABC-123');
  expect(screen.getByRole('link', { name: 'Pay deposit by card' })).toHaveAttribute(
    'href',
    `${PAYMENT.link}?client_reference_id=ABC-123`,
  );
});

test('anything else in the address is ignored', () => {
  show(PAYMENT, '?reference=%3Cb%3E');
  expect(referenceBox()).toHaveValue('');
});
