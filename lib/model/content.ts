/** The typed content. Values arrive checked and ready to show, so components only lay them out. */
import type { Root, RootContent } from 'mdast';
import type { JoiningQuestion } from '@/lib/forms/joining';
import type { DepositLink, FormSettings } from '@/lib/forms/settings';
import type { Translation } from '@/lib/forms/translation';
import type { SpellingTable } from '@/lib/routes/spellings';
import type { Closure } from './closures';
import type { Course, CourseClass, Subject, UnitGroup } from './courses';
import type { Day } from './dates';
import type { Entry, Html, Link, Picture, PictureFile, Section } from './entries';
import {
  FIXED_PAGES,
  type DefaultPageName,
  type FixedPageName,
  type FooterColumn,
} from './fixed-pages';
import type { LearnerWords } from './learner-words';
import type { CharityEvent, NewsItem, Story } from './news';

/** These go into the office's e-mails and texts, so they are words alone, and keep their paragraphs. */
export const EMAIL_MESSAGES = [
  'Deposit email',
  'Place confirmed email',
  'Paying with no link',
  'Place offered email',
  'Class changed email',
  'Class cancelled email',
  'Reminder email',
  'Place confirmed text',
  'Place offered text',
  'Class changed text',
  'Class cancelled text',
  'Reminder text',
] as const;

/** The `##` headings of content/messages.md. */
export const MESSAGES = [
  'Page not found',
  'Almost ready',
  'Talk to us',
  'Exam version closed',
  'Exam no longer offered',
  'Exam renamed',
  'Draft not adopted',
  'Deposit through the office',
  'Search not working',
  'Outline not confirmed',
  'Other dates',
  'No class dates',
  'No news',
  ...EMAIL_MESSAGES,
] as const;
export type MessageName = (typeof MESSAGES)[number];

/** These tell people how to pay, so only the office role may publish a change to one. */
export const MONEY_MESSAGES: MessageName[] = [
  'Deposit through the office',
  'Deposit email',
  'Paying with no link',
  'Place offered email',
];

/** One section of the Projects page. Its headings are one level lower than in its file. */
export interface Project extends Entry {
  id: string;
  /** Those of its earlier titles, which links may still use. */
  earlier_ids: string[];
  /** Offered at the top of the page, as help that a visitor can get now. */
  highlight: boolean;
  picture?: Picture;
  body: Html;
}

/** Whether the trustees have adopted a policy or legal page. Without `adopted` it is a draft. */
export interface Adoption {
  adopted?: Day;
  review_date?: Day;
}

export interface Policy extends Entry, Adoption {
  /** The download's address, which is the same whether it is generated or uploaded. */
  file: string;
  /** The uploaded PDF on disk, if the editor named one. */
  upload?: string;
  body: Html;
  /** Its `##` headings. */
  contents: Link[];
  /** The body for the PDF: placeholders filled, links resolved, a picture's `url` its file on disk. */
  tree: Root;
}

export interface Page extends Entry, Adoption {
  /** The `h1`: the title, unless the file says otherwise. */
  heading: string;
  legal: boolean;
  footer?: FooterColumn;
  /** False for a page that is kept from search engines, the search and the footer. */
  listed: boolean;
  picture?: Picture;
  /** Everything before the first `##`. */
  intro: Html;
  /** The `##` sections that no layout asks for by name. */
  body: Html;
  /** The `##` headings of `body`. */
  contents: Link[];
  /** `intro` and `body` as in a policy's `tree`, on the one page that is also a PDF. */
  tree?: { intro: RootContent[]; body: RootContent[] };
}

export interface FixedPage<Name extends FixedPageName> extends Page {
  sections: Record<keyof (typeof FIXED_PAGES)[Name]['sections'], Section>;
}

/** The words of a welcome page's own frame. Each is a field of its file. */
export type FrameWords = Record<
  | 'skip_link'
  | 'call_us'
  | 'menu_button'
  | 'form_heading'
  | 'form_intro'
  | 'talk_to_us'
  | 'charity_number'
  | 'not_checked'
  | 'not_checked_english',
  string
>;

/** A welcome page. Its `title` is the language's name in English. */
export interface Language extends Entry {
  translation: Translation;
  heading: string;
  words: FrameWords;
  /** The words for learners that its file has. Any other is given in English. */
  learnerWords: Partial<LearnerWords>;
  /** The translation of each line of the joining form, by its English. */
  joiningLines: Record<string, string>;
  /** When someone who speaks the language read it. */
  checked?: Day;
  intro: Html;
  sections: Section[];
}

export interface Site {
  name: string;
  /** With no closing slash. */
  url: string;
  charity_number: string;
  phone: string;
  phone_href: string;
  email: string;
  /** Further addresses for the footer. */
  other_emails: string[];
  /** One line of the address each. */
  address: string[];
  opening_hours?: string;
  accreditation: string;
  /** Shown across the top of every page. Inline HTML. */
  notice?: Html;
  /** The last day that the notice is shown. */
  notice_until?: Day;
  /** Those that have not ended. */
  closed: Closure[];
  /** Set while the office is closed. */
  reopens?: Day;
  logo?: Picture;
  name_in_logo?: boolean;
  deposit_links: DepositLink[];
  donate_link?: string;
  partners: { logo: Picture; href?: string }[];
  /** From the RETENTION_DAYS setting. */
  retention_days: number;
}

export interface Content {
  /** The day in Birmingham that it was read, as `Day.iso`. */
  today: string;
  site: Site;
  forms: FormSettings;
  joiningForm: JoiningQuestion[];
  messages: Record<MessageName, { html: Html; text: string }>;
  /** A page that has a default may be made a draft, and is then missing. */
  fixed: {
    [Name in FixedPageName]: FixedPage<Name> | (Name extends DefaultPageName ? undefined : never);
  };
  /** Every page in content/pages, the fixed ones too, by `order` and then title. */
  pages: Page[];
  /** In menu order: Training, then Certifications; by group; by `order`; by title. */
  courses: Course[];
  /** Those still to start, soonest first. */
  classes: CourseClass[];
  /** These are off the site, but the office still needs them. */
  startedClasses: CourseClass[];
  classesOfClosedCourses: CourseClass[];
  /** Newest first. */
  news: NewsItem[];
  /** Earliest first, those that have passed too. */
  events: CharityEvent[];
  stories: Story[];
  unitGroups: UnitGroup[];
  projects: Project[];
  policies: Policy[];
  languages: Language[];
  spellings: SpellingTable;
  /** The pictures in content/illustrations that belong to no one page. */
  illustrations: Record<Subject | 'not found', Picture>;
  /** The PDFs that pages link to, by their names under /documents/. Each is a file on disk. */
  uploads: Record<string, string>;
  /** True while a sample detail or a draft policy holds up the launch. A preview does not set it. */
  isBeforeLaunch?: boolean;
  /** The bytes in each policy's PDF, and the course list's. Only a build works them out ahead. */
  documentSizes?: Record<string, number>;
  /** Every picture that the site shows, by its name under /pictures/. */
  pictureFiles: Record<string, PictureFile>;
}
