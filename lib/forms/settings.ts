/** What the forms and their receiver are told about the site. All of it comes from content. */

export type FormName = 'enquiry' | 'application';

export interface Option {
  /** What is stored, and what the office sees. */
  value: string;
  label: string;
  /** The heading that it is listed under, in a long list. */
  group?: string;
  /** Values that it had before it was renamed, which saved links and open pages still send. */
  earlier?: string[];
}

export interface OptionList {
  /** Shown under the question, such as why it is asked. May be empty. */
  hint: string;
  options: Option[];
}

export type OptionListName =
  'education' | 'employment' | 'experience' | 'coursename' | 'howdidyouhear';

export interface Contact {
  name: string;
  phone: string;
  /** A `tel:` address. */
  phoneHref: string;
  email: string;
}

export interface Thanks {
  heading: string;
  /** Plain sentences, shown on the page and sent in the mail. */
  nextSteps: string[];
}

export interface Payment {
  buyButton?: { id: string; publishableKey: string };
  link?: string;
}

export interface FormSettings {
  contact: Contact;
  /** The receiver's address with no closing slash, or '' when it serves the pages itself. */
  receiverUrl: string;
  options: Record<OptionListName, OptionList>;
  thanks: Record<FormName, Thanks>;
  payment: Payment;
}

/** `out/site.json`: all that the server knows about the site. */
export interface SiteManifest {
  url: string;
  charityNumber: string;
  /** The period that the privacy notice states. */
  retentionDays: number;
  /** A `SpellingTable`: see lib/routes/spellings. */
  spellings: Record<string, string>;
  forms: FormSettings;
}
