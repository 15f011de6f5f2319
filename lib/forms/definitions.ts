/** The forms, question by question. The markup, the checks and the mail all read this. */
import type { FormName, FormSettings, Option, OptionList, OptionListName } from './settings';

interface Question {
  /** Its name on the wire and in the office's records. */
  name: string;
  label: string;
  /** What to say when it is left empty. A question without one is optional. */
  missing?: string;
}

export interface TextField extends Question {
  type: 'text' | 'email' | 'tel' | 'textarea';
  hint?: string;
  autocomplete?: string;
  /** The most characters that it takes. */
  limit: number;
  /** What an error message calls it: "Your first name must be…". */
  noun: string;
  /** For answers that are always short: the width of a box hints at what belongs in it. */
  width?: 'short' | 'medium';
  /** For a box with more than one line. */
  rows?: number;
}

/** Its options and its hint come from content, by its name. */
export interface SelectField extends Question {
  type: 'select';
  name: OptionListName;
}

/** Its options are the same on every site, since links and the report name them. */
export interface FixedSelectField extends Question {
  type: 'select';
  options: Option[];
}

export type Field = TextField | SelectField | FixedSelectField;

/** These values are stored, exported and written in links. */
export const TOPICS = {
  course: 'A course',
  data: 'Mobile data',
  device: 'A phone, tablet or computer',
  volunteering: 'Volunteering',
  other: 'Something else',
};
export type Topic = keyof typeof TOPICS;

export function readTopic(given: unknown): Topic | undefined {
  return (Object.keys(TOPICS) as Topic[]).find((topic) => topic === given);
}

const TOPIC: FixedSelectField = {
  name: 'topic',
  type: 'select',
  label: 'What is it about?',
  options: Object.entries(TOPICS).map(([value, label]) => ({ value, label })),
};

export function optionsOf(
  field: SelectField | FixedSelectField,
  lists: FormSettings['options'],
): OptionList {
  return 'options' in field ? { hint: '', options: field.options } : lists[field.name];
}

export interface FieldGroup {
  legend: string;
  fields: Field[];
}

export interface FormDefinition {
  route: string;
  /** What a visitor would call it: "We could not send your message". */
  noun: string;
  groups: FieldGroup[];
}

/** A hidden field that only a robot fills in. Its name matches nothing that autofill knows. */
export const HONEYPOT = 'leave_blank';

/** The same on every try of one filled-in form, so that the receiver keeps one record of it. */
export const SUBMISSION_ID = 'submission_id';

/** The answers that the visitor has been asked to check. A post without it is never asked. */
export const CHECKED = 'already_checked';

/** The course whose classes the form showed. With no script, the visitor may since have chosen another. */
export const CLASSES_OF = 'classes_of';

const ABOUT_YOU: FieldGroup = {
  legend: 'About you',
  fields: [
    {
      name: 'fname',
      type: 'text',
      label: 'First name',
      noun: 'first name',
      autocomplete: 'given-name',
      limit: 100,
      missing: 'Enter your first name',
    },
    {
      name: 'sname',
      type: 'text',
      label: 'Surname',
      noun: 'surname',
      hint: 'Your family name. If you have only one name, enter it again.',
      autocomplete: 'family-name',
      limit: 100,
      missing: 'Enter your surname',
    },
    {
      name: 'email',
      type: 'email',
      label: 'Email address',
      noun: 'email address',
      autocomplete: 'email',
      limit: 254,
      missing: 'Enter your email address',
    },
    {
      name: 'phone',
      type: 'tel',
      label: 'Mobile number',
      noun: 'phone number',
      hint: 'A home phone number is fine too.',
      autocomplete: 'tel',
      limit: 40,
      width: 'medium',
      missing: 'Enter your mobile number',
    },
  ],
};

const YOUR_MESSAGE: FieldGroup = {
  legend: 'How can we help?',
  fields: [
    TOPIC,
    {
      name: 'text',
      type: 'textarea',
      label: 'Your message',
      noun: 'message',
      hint: 'You can write up to 5,000 characters. That is about 800 words.',
      limit: 5000,
      rows: 6,
    },
  ],
};

const WHERE_YOU_LIVE: FieldGroup = {
  legend: 'Where you live',
  fields: [
    {
      name: 'address',
      type: 'text',
      label: 'Address',
      noun: 'address',
      hint: 'Your house number and street. If you have none, enter “no fixed address”.',
      // With `address-line1`, autofill leaves out the street of anyone who lives in a flat.
      autocomplete: 'street-address',
      rows: 2,
      limit: 300,
      missing: 'Enter your address, or “no fixed address”',
    },
    {
      name: 'town/city',
      type: 'text',
      label: 'Town, city or province',
      noun: 'town, city or province',
      autocomplete: 'address-level2',
      limit: 100,
      missing: 'Enter your town, city or province',
    },
    {
      name: 'postcode',
      type: 'text',
      label: 'Postcode or zip code',
      noun: 'postcode',
      hint: 'If you do not have one, enter “none”.',
      autocomplete: 'postal-code',
      limit: 30,
      width: 'short',
      missing: 'Enter your postcode, or “none”',
    },
    {
      name: 'country',
      type: 'text',
      label: 'Country',
      noun: 'country',
      hint: 'Where you live now, such as United Kingdom.',
      autocomplete: 'country-name',
      limit: 100,
      missing: 'Enter the country you live in',
    },
  ],
};

const YOUR_COURSE: FieldGroup = {
  legend: 'Your course',
  fields: [
    {
      name: 'coursename',
      type: 'select',
      label: 'Course of interest',
      missing: 'Choose a course',
    },
    {
      name: 'experience',
      type: 'select',
      label: 'IT experience level',
      missing: 'Choose your IT experience level',
    },
  ],
};

const A_LITTLE_MORE: FieldGroup = {
  legend: 'A little more',
  fields: [
    {
      name: 'employment',
      type: 'select',
      label: 'Employment status',
      missing: 'Choose your employment status',
    },
    { name: 'education', type: 'select', label: 'Highest level of education' },
    { name: 'howdidyouhear', type: 'select', label: 'How did you hear about us?' },
  ],
};

const CALL_ME: FieldGroup = {
  legend: 'About you',
  fields: [
    {
      name: 'name',
      type: 'text',
      label: 'Name',
      noun: 'name',
      autocomplete: 'name',
      limit: 200,
      missing: 'Enter your name',
    },
    {
      name: 'phone',
      type: 'tel',
      label: 'Phone number',
      noun: 'phone number',
      autocomplete: 'tel',
      limit: 40,
      width: 'medium',
      missing: 'Enter your phone number',
    },
    {
      name: 'language',
      type: 'text',
      label: 'Language',
      noun: 'language',
      hint: 'If English is hard for you, tell us your language. We may not speak it, so a friend can help you with the call.',
      limit: 100,
      width: 'medium',
    },
    TOPIC,
  ],
};

export const FORMS: Record<FormName, FormDefinition> = {
  enquiry: { route: '/contactform', noun: 'message', groups: [ABOUT_YOU, YOUR_MESSAGE] },
  application: {
    route: '/enrolnow',
    noun: 'application',
    // The course comes first, so that someone who pressed "Enrol here" sees it already chosen.
    groups: [YOUR_COURSE, ABOUT_YOU, WHERE_YOU_LIVE, A_LITTLE_MORE],
  },
  callback: { route: '/callback', noun: 'request', groups: [CALL_ME] },
};

export const FORM_NAMES = Object.keys(FORMS) as FormName[];

/** A form's fields, in the order that they are asked. */
export function fieldsOf(form: FormName): Field[] {
  return FORMS[form].groups.flatMap((group) => group.fields);
}

export function fieldId(form: FormName, name: string): string {
  return `${form}-${name.replace('/', '-')}`;
}
