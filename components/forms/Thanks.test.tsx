import { render, screen } from '@testing-library/react';
import { PAYMENT, SETTINGS } from '@/lib/forms/test-support/samples';
import { Thanks } from './Thanks';

const { link, buyButton } = PAYMENT;

test.each([
  ['application', PAYMENT, true, '#deposit-payment'],
  ['application', PAYMENT, false, `${link}?client_reference_id=ABC-123`],
  ['application', { buyButton }, false, '/How%20To%20Enrol/?reference=ABC-123#deposit-payment'],
  ['application', {}, false, undefined],
  ['enquiry', PAYMENT, false, undefined],
] as const)('an %s with %j (in place: %s) pays at %s', (form, payment, inPlace, href) => {
  const settings = { ...SETTINGS, payment };
  render(<Thanks {...{ form, settings, inPlace }} sent={{ reference: 'ABC-123' }} />);
  expect(screen.queryByText('pay your deposit')?.getAttribute('href')).toBe(href);
});
