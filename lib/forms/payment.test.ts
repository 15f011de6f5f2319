import { paymentHref, tidyReference } from './payment';

test.each([
  ['ABC-123', 'ABC-123'],
  [' abc 123 ', 'ABC-123'],
  ['abc – ١٢٣', 'ABC-123'],
  ['  ', ''],
  ['amina@example.org', null],
  ['"><b>', null],
  ['A'.repeat(41), null],
])('the reference %j is read as %j', (typed, reference) => {
  expect(tidyReference(typed)).toBe(reference);
});

test('the payment link carries the reference, and keeps its own settings', () => {
  const link = 'https://buy.stripe.com/test_sample?locale=en-GB';
  expect(paymentHref(link, 'ABC-123')).toBe(`${link}&client_reference_id=ABC-123`);
  expect(paymentHref(link, '')).toBe(link);
});
