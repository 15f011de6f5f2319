import fc from 'fast-check';
import { paymentDetailsIn } from './payment-details';

const found = (text: string, links: string[] = []) => [...paymentDetailsIn(links, text).values()];

test.each([
  'https://buy.stripe.com/aB3_x?prefilled_email=a',
  'donate.stripe.com/abc',
  'HTTPS://CHECKOUT.STRIPE.COM/c/pay/cs_1#Fid',
  'https://invoice.stripe.com./i/1',
  'https://stripe-gifts.example/abc',
  'https://example.org@buy.stripe.com/abc',
  'https://pay.charity.example/b/abc',
  'www.paypal.me/Someone',
  'https://www.paypal.co.uk/donate/?hosted_button_id=1',
  'https://www.justgiving.com/page/someone',
  'https://pay.gocardless.com/AL1',
  'monzo.me/someone',
  'https://wise.com/pay/me/someone',
  'https://safelinks.example/?url=https%3A%2F%2Fbuy%252Estripe%252Ecom%2Fabc',
  'buy_btn_1Abc',
  '12-34-56 12345678',
  '12345678 12-34-56',
  'GB33 BUKB 2020 1555 5555 55',
])('%s is found whole', (detail) => {
  expect(found(`Give here (${detail}), and thank you.`)).toEqual([detail]);
});

test.each([
  ['buy.str\u200Dipe。com/abc', ['buy.stripe.com/abc']],
  ['ｐａｙｐａｌ．ｍｅ/someone', ['paypal.me/someone']],
  ['Sort code: 12 34 56\nAccount number: 1234 5678', ['12 34 56', '1234 5678']],
  ['Sort code 12/34/56, account 1234-5678', ['12/34/56', '1234-5678']],
  ['Our new account is 87654321.', ['87654321']],
  ['رمز ١٢-٣٤-٥٦ حساب ١٢٣٤٥٦٧٨', ['١٢-٣٤-٥٦', '١٢٣٤٥٦٧٨']],
])('%s is found', (text, details) => expect(found(text)).toEqual(details));

test.each([
  'We take cards through Stripe. PayPal is not offered.',
  'See https://www.gov.uk/pay-council-tax, www.moneywise.com and pinstripes.example.',
  'Open an e-mail account on 26.12.2026, 10.30-12.30. Call 020 7946 0000 or 07700 900123.',
  'Our account of 2025-2026: charity 1234567, exam 220-1101, SY0-701.',
  'The food bank opens on 26-12-26.',
  'pictures/paypal-lesson.jpg',
  'Open an account. pictures/img-0042-47b66f.jpg',
])('%s has none', (text) => expect(found(text)).toEqual([]));

test('a link that is written out as well is one detail, and its letter case counts', () => {
  expect(found('www.PayPal.me/a', ['http://www.paypal.me/a'])).toEqual(['http://www.paypal.me/a']);
  expect(found('paypal.me/a paypal.me/A')).toHaveLength(2);
});

test('no way of escaping the host hides a link that a browser would follow', () => {
  const spellings = (letter: string) =>
    fc.constantFrom(
      letter,
      letter.toUpperCase(),
      `%${letter.charCodeAt(0).toString(16)}`,
      String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
      `${letter}\u00AD`,
    );
  const hosts = fc.tuple(...[...'buy.stripe.com'].map(spellings));
  const isFound = (host: string[]) =>
    expect(found('', [`https://${host.join('')}/aB`])).toEqual(['https://buy.stripe.com/aB']);
  fc.assert(fc.property(hosts, isFound), { seed: 1 });
});
