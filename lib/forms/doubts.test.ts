import { asChecked, doubtsAbout } from './doubts';
import { APPLICATION, ENQUIRY, SETTINGS } from './test-support/samples';
import { validate } from './validate';

test.each([
  ['email', 'amina @gmail.com', 'amina@gmail.com'],
  ['email', 'amina@gmail.com.', 'amina@gmail.com'],
  ['email', 'amina@ gmail. com,', 'amina@gmail.com'],
  ['phone', 'O7700 900123', '07700 900123'],
  ['phone', 'o77oo 9OO12o', '07700 900120'],
  ['address', 'Flat 4\r\n2 Sample Road', 'Flat 4, 2 Sample Road'],
  ['address', 'Flat 4, \n\n2 Sample Road', 'Flat 4, 2 Sample Road'],
])('a plain slip in %s, %j, is mended without asking', (name, typed, meant) => {
  const { answers, errors } = validate(
    'application',
    { ...APPLICATION, [name]: typed },
    SETTINGS.options,
  );
  expect([answers[name], errors, doubtsAbout(answers)]).toEqual([meant, {}, {}]);
});

test.each([
  ['email', 'amina@gmail.con', 'Did you mean amina@gmail.com?'],
  ['email', 'amina@gmial.com', 'amina@gmail.com?'],
  ['email', 'amina@hotmal.co.uk', 'amina@hotmail.co.uk?'],
  ['email', 'amina@yahooo.com', 'amina@yahoo.com?'],
  ['email', 'amina@example.con', 'amina@example.com?'],
  ['phone', '07700 90012', 'too short'],
  ['phone', '+44 (0)7700 90012', 'too short'],
  ['phone', '07700 9001234', 'too long'],
  ['phone', '0121 496 000', 'too short'],
  ['phone', '0121 496 00000', 'too long'],
  ['phone', '+44 (0)121 496 000', 'too short'],
  ['phone', '0121 496 000 ext. 4', 'too short'],
  ['phone', '(020) 7946 000', 'too short'],
  ['phone', '01632 96000', 'too short'],
  ['phone', '01204 6000', 'too short'],
  ['phone', '0306 999 000', 'too short'],
  ['phone', '0808 157 000', 'too short'],
  ['phone', '496 0000', 'too short'],
])('the %s %j is queried once, and never refused', (name, typed, words) => {
  const { answers, errors } = validate('enquiry', { ...ENQUIRY, [name]: typed }, SETTINGS.options);
  expect(errors).toEqual({});
  expect(doubtsAbout(answers)).toEqual({ [name]: expect.stringContaining(words) });
  expect(doubtsAbout(answers, asChecked(answers))).toEqual({});
  expect(doubtsAbout(answers, asChecked(ENQUIRY))).toHaveProperty(name);
});

test.each([
  { email: 'Amina@GMAIL.com', phone: '+44 (0)7700 900123' },
  { email: 'amina@ymail.com', phone: '0121 496 0000' },
  { email: 'amina@mail.com', phone: '+7 912 345 67 89' },
  { email: 'amina@hotmail.fr', phone: '0044 7700 900123' },
])('%j is not queried', (answers) => {
  expect(doubtsAbout(answers)).toEqual({});
});

test.each([
  '020 7946 0000',
  '0121 496 0000 x204',
  '121 496 0000',
  '01204 60000',
  '01204 600000',
  '+44 1527 60000',
  '016977 2000',
  '0800 100000',
  '+353 1 234 5678',
  '0033 1 23 45 67 89',
])('the phone number %s has a possible length, and is not queried', (phone) => {
  expect(doubtsAbout({ phone })).toEqual({});
});
