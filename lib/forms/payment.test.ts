import { paymentHref, readReference } from './payment';

test.each([
  ['a48297358.', 'A-4829-7358'],
  ['A-482O-7358', 'A-4820-7358'],
  [' (a – ٤٨٢٩ 735l) ', 'A-4829-7351'],
  ['\u202dE-4829-7358\u202c', 'E-4829-7358'],
  ['a1234@oo.il', undefined],
  ['hello', undefined],
  ['4829', undefined],
  ['A-4829-73588', undefined],
  ['"><b>', undefined],
])('the reference %j is read as %j', (typed, reference) => {
  expect(readReference(typed)).toBe(reference);
});

test('the payment link carries the reference, and keeps its own settings', () => {
  const link = 'https://buy.stripe.com/test_sample?locale=en-GB';
  expect(paymentHref(link, 'ABC-123')).toBe(`${link}&client_reference_id=ABC-123`);
  expect(paymentHref(link, '')).toBe(link);
});
