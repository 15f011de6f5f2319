import fc from 'fast-check';
import { fieldsOf } from './definitions';
import { APPLICATION, ENQUIRY, SETTINGS } from './test-support/samples';
import { validate } from './validate';

const apply = (changes: Record<string, unknown>) =>
  validate('application', { ...APPLICATION, ...changes }, SETTINGS.options);
const enquire = (changes: Record<string, unknown>) =>
  validate('enquiry', { ...ENQUIRY, ...changes }, SETTINGS.options);

function expectStored(name: string, typed: string, stored = typed) {
  expect(apply({ [name]: typed })).toEqual({
    answers: { ...APPLICATION, [name]: stored },
    errors: {},
  });
}

const seeded = { seed: 20080101, numRuns: 300 };

describe('the questions', () => {
  test('an enquiry has the five wire names, and only the message is optional', () => {
    const { answers, errors } = validate('enquiry', {}, SETTINGS.options);
    expect(Object.keys(answers)).toEqual(['fname', 'sname', 'email', 'phone', 'text']);
    expect(Object.keys(errors)).toEqual(['fname', 'sname', 'email', 'phone']);
  });

  test('an application has thirteen, and only education and how you heard are optional', () => {
    const { answers, errors } = validate('application', {}, SETTINGS.options);
    expect(Object.keys(answers).sort()).toEqual(Object.keys(APPLICATION).sort());
    expect(Object.keys(answers).filter((name) => !errors[name])).toEqual([
      'education',
      'howdidyouhear',
    ]);
  });

  test('anything that was not asked is left out', () => {
    expect(enquire({ reference: 'X', country: 'UK' })).toEqual({ answers: ENQUIRY, errors: {} });
  });
});

describe('names', () => {
  test.each([
    ...['O’Neill', "O'Neill", 'Siân', 'أمينة', 'Ng', 'Anne-Marie', 'X', '王', 'ሰላም', 'ਹਰਪ੍ਰੀਤ'],
    ...['van der Berg', 'Nguye\u0302\u0303n', 'علی\u200cرضا', '𠮷田'],
  ])('%s is stored as typed', (name) => expectStored('fname', name));

  test.each(['=SUM(A1)', '<b>hi</b>', '$&', '{{phone}}', '"; DROP TABLE x;--'])(
    '%s stays text',
    (name) => expectStored('sname', name),
  );

  test.each(['\n', '\r\n', '\r', '\u2028', '\u0085', '\t'])('%j in a name becomes a space', (gap) =>
    expectStored('fname', `Amina${gap}Bcc: x@example.org`, 'Amina Bcc: x@example.org'),
  );
});

describe('email addresses', () => {
  test.each([
    ["sian.o'neill+it@example.org ", "sian.o'neill+it@example.org"],
    ['sian.o’neill@example.org', "sian.o'neill@example.org"],
    ['\u00a0Amina@Example.org\n', 'Amina@Example.org'],
    ['\u202aa_1@mail.example.org\u202c', 'a_1@mail.example.org'],
    ['siân@bücher.example', 'siân@bücher.example'],
  ])('%j is accepted', (typed, stored) => expectStored('email', typed, stored));

  test.each([
    ...['amina@example', 'amina example.org', 'ami na@example.org', '@example.org', 'amina@'],
    ...['amina@example,org', 'amina@example..org', 'amina@example.org..', 'amina.@example.org'],
    ...['amina@@example.org', 'amina@-example.org', 'amina@127.0.0.1'],
    ...['a@example.org, b@example.org', 'a,b@example.org', 'Amina <a@example.org>'],
    'a@example.org\nBcc: b@example.org',
  ])('%j gets an error with an example', (email) => {
    expect(apply({ email }).errors).toEqual({
      email: 'Enter an email address like name@example.com',
    });
  });
});

describe('phone numbers', () => {
  test.each([
    ...['07700 900123', '+44 (0)7700 900123', '0121-496-0000', '(0121) 496 0000', '07700.900123'],
    ...['0044 7700 900123', '(+44) 7700 900123', '+1 202 555 0100', '0121 496 0000 ext. 12'],
  ])('%s is stored as typed', (phone) => expectStored('phone', phone));

  test.each([
    ['\u202d07700 900123\u202c', '07700 900123'],
    ['\u2066+44\u00a07700\u00a0900123\u2069', '+44 7700 900123'],
    ['\u061c07700 900123\u200f', '07700 900123'],
    ['0121\u2011496\u20130000', '0121-496-0000'],
    ['٠٧٧٠٠٩٠٠١٢٣', '07700900123'],
    ['＋４４ ７７００ ９００１２３', '+44 7700 900123'],
  ])('%j is stored as %s', (typed, stored) => expectStored('phone', typed, stored));

  test.each(['arabext', 'deva', 'beng', 'guru', 'gujr', 'tamldec', 'thai', 'mymr', 'mathmono'])(
    'digits in the %s script are stored in ASCII',
    (numberingSystem) => {
      const format = new Intl.NumberFormat('en', { numberingSystem });
      const typed = '0123456789'.replace(/\d/g, (digit) => format.format(Number(digit)));
      expect(typed).not.toMatch(/\d/);
      expectStored('phone', typed, '0123456789');
    },
  );

  test.each(['none', '12345', '077XX 900123', '+', '0'.repeat(18), 'amina@example.org'])(
    '%s gets an error with an example',
    (phone) => {
      expect(apply({ phone }).errors).toEqual({ phone: 'Enter a phone number like 07700 900123' });
    },
  );
});

describe('addresses', () => {
  test.each([
    ['b11aa', 'United Kingdom', 'B1 1AA'],
    ['b 12 3 cd', 'U.K.', 'B12 3CD'],
    ['sw1a-1aa', 'england', 'SW1A 1AA'],
    ['B١ ١AA', 'England, UK', 'B1 1AA'],
    ['none', 'UK', 'none'],
    ['b1', 'UK', 'b1'],
    ['k1a 0b1', 'Canada', 'k1a 0b1'],
    ['b11aa', 'Ukraine', 'b11aa'],
    ['00-950', 'Poland', '00-950'],
  ])('postcode %s in %s is stored as %s', (postcode, country, stored) => {
    expect(apply({ postcode, country })).toEqual({
      answers: { ...APPLICATION, country, postcode: stored },
      errors: {},
    });
  });

  test('“no fixed abode” is an address', () => expectStored('address', 'no fixed abode'));
});

describe('choices', () => {
  test('the value is stored, and the label is not taken for it', () => {
    expectStored('coursename', 'Website Design & Web Analytics');
    expect(apply({ employment: 'Temporarily ill' }).errors).toEqual({
      employment: 'Choose an answer from the list for “Employment status”',
    });
  });

  test('an optional one may be empty, but not made up', () => {
    expectStored('education', '');
    expect(Object.keys(apply({ education: 'Moon school' }).errors)).toEqual(['education']);
  });
});

describe('answers that are not words', () => {
  const required = fieldsOf('application').filter((field) => field.missing);

  test.each(['', '   ', '\t\n', '\u00a0\u3000', '\u200b\u200d', '\u3164', null, undefined])(
    '%j counts as missing',
    (blank) => {
      for (const { name, missing } of required) {
        expect(apply({ [name]: blank }).errors).toEqual({ [name]: missing });
      }
    },
  );

  test.each([[true], [false], [0], [7700900123], [['x']], [{ length: 1 }]])(
    '%j is an error on that field alone',
    (given) => {
      for (const { name } of fieldsOf('application')) {
        expect(Object.keys(apply({ [name]: given }).errors)).toEqual([name]);
      }
    },
  );
});

describe('the message', () => {
  test('keeps its lines', () => {
    expect(enquire({ text: ' One\r\n\r\n  Two\u0000 ' }).answers.text).toBe('One\n\n  Two');
  });

  test.each(['a', '😀'])('may be 5,000 of %s', (character) => {
    expect(enquire({ text: character.repeat(5000) }).errors).toEqual({});
  });

  test('counts a line break once, however the browser sends it', () => {
    expect(enquire({ text: `${'a\r\n'.repeat(2499)}aa` }).errors).toEqual({});
  });

  test('is kept whole when too long, and the error says how much to remove', () => {
    const text = 'a'.repeat(6200);
    expect(enquire({ text })).toEqual({
      answers: { ...ENQUIRY, text },
      errors: { text: 'Your message must be 5,000 characters or fewer. Remove 1,200' },
    });
  });
});

describe('whatever is sent', () => {
  const awkward = fc.constantFrom(...' \n\r\t\0\u200b\u200d\u202d\u2028\u00a0a1٣@.-+’', '\ud800');
  const text = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: 'binary' }));
  const field = fc.constantFrom(...Object.keys(APPLICATION));

  test('every answer is one line of well-formed text', () => {
    const input = fc.dictionary(field, fc.oneof(text, fc.jsonValue()));
    const property = fc.property(input, (given) => {
      for (const answer of Object.values(apply(given).answers)) {
        expect(answer).not.toMatch(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e]/u);
      }
    });
    fc.assert(property, seeded);
  });

  test('the receiver accepts, unchanged, what the browser accepted', () => {
    const property = fc.property(field, text, (name, given) => {
      const first = apply({ [name]: given });
      fc.pre(Object.keys(first.errors).length === 0);
      expect(apply(first.answers)).toEqual(first);
    });
    fc.assert(property, seeded);
  });

  test('no letter of a name is lost or changed', () => {
    const letters = (name = '') => name.match(/\p{L}/gu);
    const property = fc.property(fc.string({ unit: 'grapheme' }), (name) => {
      expect(letters(apply({ fname: `A${name}` }).answers.fname)).toEqual(letters(`A${name}`));
    });
    fc.assert(property, seeded);
  });

  test('an ordinary email address is accepted', () => {
    const mailbox = fc.stringMatching(/^[a-zA-Z0-9_+'-]{1,12}(\.[a-z0-9]{1,12}){0,2}$/);
    const property = fc.property(mailbox, fc.domain(), (name, domain) => {
      fc.pre(domain.length < 200);
      expectStored('email', `${name}@${domain}`);
    });
    fc.assert(property, seeded);
  });

  test('a phone number is accepted however it is spaced', () => {
    const phone = fc.stringMatching(/^\+?(\d[ .-]?){7,14}\d$/);
    fc.assert(
      fc.property(phone, (typed) => expectStored('phone', typed)),
      seeded,
    );
  });
});
