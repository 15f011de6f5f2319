/** What the forms and their receiver are told about the site. All of it comes from content. */
import type { Translation } from './translation';

export type FormName = 'enquiry' | 'application' | 'callback';

export interface Option {
  /** What is stored, and what the office sees. */
  value: string;
  label: string;
  /** The heading that it is listed under, in a long list. */
  group?: string;
  /** Values that it had before it was renamed, which saved links and open pages still send. */
  earlier?: string[];
  /** Set for a course that is free, or takes no deposit. */
  noDeposit?: true;
  /** The payment link for a course's own deposit, where there is one for its amount. */
  depositLink?: string;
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
  /** The same, for a course that takes no deposit. */
  stepsWithoutDeposit?: string[];
  /** The same, for a class that is full. */
  stepsOnWaitingList?: string[];
}

/** A class that the application form offers. */
export interface ClassOption {
  /** Its file's name, which is what is stored. */
  name: string;
  /** The value of its course's option. */
  course: string;
  /** Its first day and its times, in words. */
  label: string;
  /** The last day to apply, as 2026-06-01. */
  until: string;
  full: boolean;
  where?: string;
}

export interface DepositLink {
  pence: number;
  link: string;
}

/** The one way to pay that suits every course. It is empty where their deposits differ. */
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
  /** Soonest first. Missing when there are none. */
  classes?: ClassOption[];
  /** The first and last days of each of the office's closures, as 2026-06-01. */
  closed?: [from: string, to: string][];
  /** Where to ask for a call. Missing while that page is a draft. */
  callbackHref?: string;
  /** Set only for the form on a welcome page. */
  translation?: Translation;
}
