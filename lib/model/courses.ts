/** The three kinds of course, and the fixed words that editors describe them with. */
import type { MenuName } from '@/lib/routes/addresses';
import type { Closure } from './closures';
import type { Day, DayOrWords } from './dates';
import type { Entry, Html, Item, Link, Picture } from './entries';

/** Each has a tint and an illustration. */
export const SUBJECTS = [
  'fundamentals',
  'networks',
  'security',
  'cloud',
  'data',
  'projects',
  'office skills',
  'digital skills',
] as const;
export type Subject = (typeof SUBJECTS)[number];

/** Easiest first. */
export const LEVELS = ['first steps', 'entry', 'early career', 'intermediate', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** What a learner wants, for the course finder. */
export const GOALS = ['everyday', 'work', 'it career', 'security', 'data', 'business'] as const;
export type Goal = (typeof GOALS)[number];

/** What a fee, a date or an entry rule reads when it is not set. */
export const NOT_SET = 'Ask us';

/** Whether a learner can start a course. The loader decides it, and nothing else does. */
export type Availability = 'open' | 'coming soon' | 'no longer offered';

export const AVAILABILITY_LABELS: Record<Availability, string | undefined> = {
  open: undefined,
  'coming soon': 'Coming soon',
  'no longer offered': 'No longer offered',
};

export interface Duration {
  /** 3-6 Months */
  text: string;
  /** The longest that it takes. Not set for words such as "Ask us". */
  weeks?: number;
}

export interface Fee {
  /** £1,250, Free, or "£450, or free on Universal Credit" */
  text: string;
  pounds: number;
  /** Whether it covers the exam, such as "Exam included". Courses with no exam have no note. */
  note?: string;
}

export interface CourseLink extends Link {
  summary: string;
  subject: Subject;
}

/** One run of a course, on set dates. */
export interface CourseClass {
  /** Its file's name, which an application carries. */
  name: string;
  course: CourseLink & { form_value: string };
  starts: Day;
  ends?: Day;
  times?: string;
  where?: string;
  places?: number;
  apply_by?: Day;
  full: boolean;
  /** A full class has a waiting list. A closed one is past its `apply_by`. */
  state: 'open' | 'full' | 'closed' | 'cancelled';
  no_class_on: Closure[];
  note: Html;
  /** Its file's path inside the content folder. */
  file: string;
  /** It rises whenever the class, or the charity's address, changes. */
  revision: number;
}

/** Whether the form offers it, if only for its waiting list. */
export function takesApplications({ state }: CourseClass): boolean {
  return state === 'open' || state === 'full';
}

/** The last day on which someone can apply. */
export function lastDayToApply({ apply_by, starts }: CourseClass): Day {
  return apply_by ?? starts;
}

export interface CourseBase extends Entry {
  menu: MenuName;
  /** Its heading in the menu. */
  group: string;
  /** "CompTIA IT Fundamentals" for the title "ITF+". Otherwise often the title itself. */
  full_name: string;
  /** Its value in the application form. */
  form_value: string;
  /** Forms and links that were made before it was renamed still carry these. */
  previous_titles: string[];
  subject: Subject;
  level: Level;
  /** Best match first. */
  goals: Goal[];
  /** One sentence on who it suits and why, for cards and the finder. */
  good_for: string;
  availability: Availability;
  /** The charity has still to check its outline. */
  unconfirmed: boolean;
  duration: Duration;
  fee?: Fee;
  fee_note?: string;
  /** Never set on a free course. An amount of 0 means that there is no deposit. */
  deposit?: Fee;
  /** Who studies free. */
  free_for?: string;
  jobs: string[];
  /** Those still to start, soonest first. */
  classes: CourseClass[];
  /** The editor's own, for a course with no classes. Not set once it has passed. */
  next_start?: DayOrWords;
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
  launch_date?: DayOrWords;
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
  /** The most questions that the successor can have, where that is a different number. */
  successor_questions?: number;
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

/** A course that is coming soon has only its title, and "almost ready". */
export function isDescribed({ availability }: Course): boolean {
  return availability !== 'coming soon';
}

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
