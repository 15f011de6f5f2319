import { fieldsOf } from '../definitions';
import type { FormName, FormSettings } from '../settings';
import type { Translation } from '../translation';
import { wordsFor } from '../words';

const list = (hint: string, ...values: string[]) => ({
  hint,
  options: values.map((value) => ({ value, label: value })),
});

export const SETTINGS: FormSettings = {
  contact: {
    name: 'Sample Charity',
    phone: '0121 496 0000',
    phoneHref: 'tel:+441214960000',
    email: 'hello@example.org',
  },
  receiverUrl: '',
  options: {
    education: list('', 'Primary school', 'University'),
    employment: {
      hint: 'We ask so that we can suggest support.',
      options: [
        { value: 'Employed full-time', label: 'Employed full-time' },
        { value: 'Temporary ill', label: 'Temporarily ill' },
      ],
    },
    experience: list('', 'Introductory', 'None'),
    coursename: {
      hint: '',
      options: [
        { value: 'A+', label: 'A+', group: 'CompTIA' },
        { value: 'Website Design & Web Analytics', label: 'Websites', group: 'Single subjects' },
        { value: 'Not sure yet', label: 'Not sure yet' },
      ],
    },
    howdidyouhear: list('', 'A friend'),
  },
  thanks: {
    enquiry: { heading: 'Thanks for contacting us!', nextSteps: ['We will read your message.'] },
    application: {
      heading: 'Thank you for your application form. We will get back to you shortly!',
      nextSteps: ['We will contact you within 48 hours.'],
    },
    callback: { heading: 'Thank you. We will call you.', nextSteps: ['We will phone you.'] },
  },
  payment: {},
};

const OWN_WORDS =
  'name_label name_missing phone_label phone_missing phone_wrong phone_unusual language_label language_hint privacy_link thanks_heading next_step office_closed';

/** Each of its words is that word's own name, such as «try_again». */
export const SAMPLE_TRANSLATION = {
  code: 'ar',
  dir: 'rtl',
  name: 'Arabic',
  own_name: 'العربية',
  words: Object.fromEntries(
    [...Object.keys(wordsFor('callback')), ...OWN_WORDS.split(' ')].map((name) => [
      name,
      `«${name}»`,
    ]),
  ),
} as Translation;

const PERSON = {
  fname: 'Amina',
  sname: 'O’Neill',
  email: 'amina@example.org',
  phone: '07700 900123',
};

/** A question that a sample does not mention is left blank, as the check leaves it. */
const blank = (form: FormName) =>
  Object.fromEntries(
    fieldsOf(form)
      .filter(({ name }) => name !== 'topic')
      .map(({ name }) => [name, '']),
  );

export const ENQUIRY = {
  ...blank('enquiry'),
  ...PERSON,
  text: 'Do you have evening classes?',
};

export const APPLICATION = {
  ...blank('application'),
  ...PERSON,
  address: '2 Sample Road',
  'town/city': 'Birmingham',
  postcode: 'B1 1AA',
  country: 'United Kingdom',
  coursename: 'A+',
  experience: 'None',
  employment: 'Temporary ill',
  education: 'University',
  howdidyouhear: 'A friend',
};

export const PAYMENT = {
  buyButton: { id: 'buy_btn_sample', publishableKey: 'pk_test_sample' },
  link: 'https://buy.stripe.com/test_sample',
};
