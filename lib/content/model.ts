/** The typed content. Values arrive checked and ready to show, so components only lay them out. */
import type { Root } from 'mdast';
import type { FormSettings } from '@/lib/forms/settings';
import type { FixedPageName, MenuName } from '@/lib/routes/addresses';
import type { SpellingTable } from '@/lib/routes/spellings';
import type { FIXED_SECTIONS, Goal, Level, MessageName, Subject } from './vocabulary';

/** Sanitised HTML, rendered from Markdown. */
export type Html = string;

export interface Day {
  /** 2026-06-01 */
  iso: string;
  /** 1 June 2026 */
  text: string;
}

export interface Fee {
  /** £1,250, £49.50 or Free */
  text: string;
  pounds: number;
  /** Whether it covers the exam, such as "Exam included". Courses with no exam have no note. */
  note?: string;
}

export interface Picture {
  src: string;
  /** Empty for a decorative illustration. */
  alt: string;
  width: number;
  height: number;
  /** Modern formats, best first. Empty for a drawing, which needs only `src`. */
  sources: { type: string; srcset: string }[];
  /** The editor's own file on disk, for the build to draw from. */
  original: string;
}

/** One file under /pictures/, which `renderPicture` makes. */
export interface PictureFile {
  /** The editor's own file on disk. */
  original: string;
  /** Changes whenever the original or the way that it is converted does. */
  hash: string;
  format: 'svg' | 'avif' | 'webp' | 'jpeg' | 'png';
  width: number;
}

export interface Link {
  label: string;
  href: string;
}

/** A `###` heading and what follows it. */
export interface Item {
  heading: string;
  text: Html;
  /** Set when the heading is a link. */
  href?: string;
}

/** A `##` heading and what follows it. */
export interface Section {
  heading: string;
  id: string;
  /** Everything before the first item. Only a section laid out as cards or steps has items. */
  text: Html;
  items: Item[];
}

/** What every page, course, policy and project has. */
export interface Entry {
  /** The file's name in lower case, without `.md`. */
  file_name: string;
  title: string;
  summary: string;
  /** For a project, its anchor on the Projects page. */
  href: string;
  /** Addresses that it had under earlier titles. */
  previous_hrefs: string[];
  /** Everyday words that should find it in a search. */
  search_words: string[];
  /** True only in the preview: a build leaves drafts out. */
  draft: boolean;
}

export interface CourseLink extends Link {
  summary: string;
  subject: Subject;
}

interface CourseBase extends Entry {
  menu: MenuName;
  /** Its heading in the menu. */
  group: string;
  /** "CompTIA IT Fundamentals" for the title "ITF+". Otherwise often the title itself. */
  full_name: string;
  /** Its value in the application form. */
  form_value: string;
  subject: Subject;
  level: Level;
  /** Best match first. */
  goals: Goal[];
  /** One sentence on who it suits and why, for cards and the finder. */
  good_for: string;
  coming_soon: boolean;
  duration: string;
  fee?: Fee;
  /** A date as `Day.text`, or the editor's own words. */
  next_start?: string;
  entry_needs?: string;
  before: CourseLink[];
  after: CourseLink[];
  /** The subject's illustration. */
  illustration: Picture;
  /** Its own picture, or else the subject's illustration. */
  picture: Picture;
  overview: Html;
  target_audience: Html;
}

export interface ExamDetails {
  exam_code: string;
  /** A date as `Day.text`, or the editor's own words. */
  launch_date?: string;
  description: string;
  /** The most that one exam can have. */
  number_of_questions: number;
  type_of_questions: string;
  length_of_test: string;
  passing_score: string;
  recommended_experience: string;
  languages?: string;
  testing_provider: string;
}

export interface ExamVersion {
  /** `closing` has a date still to come; `discontinued` has no exam left under this name. */
  state: 'open' | 'closing' | 'closed' | 'discontinued';
  closes_on?: Day;
  /** The exam that follows it, such as "XK0-006". */
  successor?: string;
  /** What the awarding body now calls it. */
  new_name?: string;
  /** The course to take in place of a discontinued one. */
  replaced_by?: CourseLink;
}

export interface Certification extends CourseBase {
  kind: 'certification';
  awarding_body: string;
  assessment: string;
  heading: string;
  cards: Item[];
  objectives: Item[];
  exam_details: ExamDetails;
  version: ExamVersion;
}

/** A qualification made of units, such as the OCR ITQ. */
export interface Qualification extends CourseBase {
  kind: 'qualification';
  awarding_body: string;
  assessment: string;
  /** Level 1, Level 2 and Level 3, each with its skills. */
  levels: Item[];
  units_intro: Html;
}

export interface Week {
  week: number;
  title: string;
  sections: Html[];
}

export interface ShortCourse extends CourseBase {
  kind: 'short course';
  category: string;
  description: Html;
  topics: Week[] | Html[];
  learning_on_this_course: Html;
  achievements: Html[];
}

export type Course = Certification | Qualification | ShortCourse;

export interface Unit {
  file_name: string;
  /** Its anchor on the qualification's page. */
  id: string;
  unit_title: string;
  unit_purpose_and_aims: Html;
  /** "Levels 1 to 3" */
  levels?: string;
  search_words: string[];
}

export interface UnitGroup {
  heading: string;
  id: string;
  units: Unit[];
}

/** One section of the Projects page. Its headings are one level lower than in its file. */
export interface Project extends Entry {
  id: string;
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
  picture?: Picture;
  /** Everything before the first `##`. */
  intro: Html;
  /** The `##` sections that no layout asks for by name. */
  body: Html;
  /** The `##` headings of `body`. */
  contents: Link[];
}

export interface FixedPage<Name extends FixedPageName> extends Page {
  sections: Record<(typeof FIXED_SECTIONS)[Name][number], Section>;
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
  donate_link?: string;
  partners: { logo: Picture; href?: string }[];
  /** From the RETENTION_DAYS setting. */
  retention_days: number;
}

export interface Content {
  site: Site;
  forms: FormSettings;
  messages: Record<MessageName, { html: Html; text: string }>;
  fixed: { [Name in FixedPageName]: FixedPage<Name> };
  /** Every page in content/pages, the fixed ones too, by `order` and then title. */
  pages: Page[];
  /** In menu order: Training, then Certifications; by group; by `order`; by title. */
  courses: Course[];
  unitGroups: UnitGroup[];
  projects: Project[];
  policies: Policy[];
  spellings: SpellingTable;
  /** The pictures in content/illustrations that belong to no one page. */
  illustrations: Record<Subject | 'not found', Picture>;
  /** Every picture that the site shows, by its name under /pictures/. */
  pictureFiles: Record<string, PictureFile>;
}
