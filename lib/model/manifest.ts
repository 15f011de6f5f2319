/** What a build tells the server about the site. */
import type { JoiningQuestion } from '@/lib/forms/joining';
import type { ClassOption, DepositLink, FormSettings } from '@/lib/forms/settings';
import type { Translation } from '@/lib/forms/translation';
import type { Closure } from './closures';
import type { Content } from './content';
import { lastDayToApply, type Course, type CourseClass } from './courses';
import { withWeekday } from './dates';
import { isWide } from './entries';
import { asSentences, feeNotes } from './fees';
import { TEXT_MESSAGES, type LearnerWords, type Occasion } from './learner-words';

/** All that the office may need to know of a class, even after it has started. */
export interface ClassDetails extends ClassOption {
  /** As 2026-06-01. */
  starts: string;
  ends?: string;
  times?: string;
  places?: number;
  noClassOn?: Closure[];
  cancelled?: true;
  /** Its file's path inside the content folder. An earlier release did not give this. */
  file?: string;
  /** The day on which the office found that it had left the website. */
  removedOn?: string;
  /** Why it is not on the website, apart from having started. A build never sets `removed`. */
  unlisted?: 'course closed' | 'removed';
}

/** What a course costs, in the editor's words. */
export interface Costs {
  fee?: string;
  feePence?: number;
  deposit?: string;
  depositPence?: number;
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
  /** The day in Birmingham that the site was built for, as 2026-06-01. */
  builtOn?: string;
  /** True while a sample detail or a draft policy holds up the launch. */
  isBeforeLaunch?: boolean;
  /** Any other logo is shown by the site's icon. */
  wideLogo?: { src: string; srcSet?: string; width: number; height: number; hasName?: boolean };
  /** Earliest first. */
  classes?: ClassDetails[];
  /** By the value of each course's option. */
  costs?: Record<string, Costs>;
  /** Each course's file, by the value of its option. The file stays the same when a course is renamed. */
  courseFiles?: Record<string, string>;
  /** The editor's words for the e-mails that staff send, as plain paragraphs. */
  emails?: Partial<Record<Occasion | 'deposit' | 'payingWithNoLink', string>>;
  /** The words for learners, by the code of their language. `en` has those that the editors wrote. */
  learnerWords?: Record<string, Partial<LearnerWords>>;
  joiningForm?: JoiningQuestion[];
  /** By the code of a language, the translation of each line of the joining form. */
  joiningLines?: Record<string, Record<string, string>>;
  /** The lines of the charity's postal address. */
  address?: string[];
  depositLinks?: DepositLink[];
  /** One for each welcome page. */
  translations?: Translation[];
}

export function classOption(item: CourseClass): ClassOption {
  const { name, course, starts, times, full, where } = item;
  const label = times ? `${starts.text}: ${times}` : withWeekday(starts);
  return { name, course: course.form_value, label, until: lastDayToApply(item).iso, full, where };
}

function wideLogoOf({ logo, name_in_logo }: Content['site']): SiteManifest['wideLogo'] {
  if (!logo || !isWide(logo)) return undefined;
  const { src, width, height, sources } = logo;
  const srcSet = sources.find(({ type }) => type === 'image/webp')?.srcset;
  return { src, srcSet, width, height, hasName: name_in_logo };
}

function classDetails(item: CourseClass): ClassDetails {
  const { starts, ends, times, places, no_class_on, state, file } = item;
  return {
    ...classOption(item),
    starts: starts.iso,
    ends: ends?.iso,
    times,
    places,
    file,
    ...(no_class_on.length > 0 && { noClassOn: no_class_on }),
    ...(state === 'cancelled' && { cancelled: true }),
  };
}

function costsOf(course: Course): Costs {
  const { fee, deposit } = course;
  return {
    fee: fee && asSentences([fee.text, ...feeNotes(course)]),
    feePence: fee && Math.round(fee.pounds * 100),
    deposit: deposit?.text,
    depositPence: deposit && Math.round(deposit.pounds * 100),
  };
}

/** Anyone can read site.json, so it holds nothing of a draft. */
export function manifestOf(content: Content): SiteManifest {
  const { site, courses, messages } = content;
  const classes: ClassDetails[] = [
    ...[...content.startedClasses, ...content.classes].map(classDetails),
    ...content.classesOfClosedCourses.map((item): ClassDetails => ({
      ...classDetails(item),
      unlisted: 'course closed',
    })),
  ];
  return {
    url: site.url,
    charityNumber: site.charity_number,
    retentionDays: site.retention_days,
    spellings: content.spellings,
    forms: content.forms,
    builtOn: content.today,
    isBeforeLaunch: content.isBeforeLaunch,
    wideLogo: wideLogoOf(site),
    classes: classes.sort((a, b) => a.starts.localeCompare(b.starts)),
    costs: Object.fromEntries(courses.map((course) => [course.form_value, costsOf(course)])),
    courseFiles: Object.fromEntries(
      courses.map(({ form_value, menu, file_name }) => [form_value, `${menu}/${file_name}`]),
    ),
    emails: {
      deposit: messages['Deposit email'].text,
      place: messages['Place confirmed email'].text,
      payingWithNoLink: messages['Paying with no link'].text,
      offer: messages['Place offered email'].text,
      change: messages['Class changed email'].text,
      cancelled: messages['Class cancelled email'].text,
      reminder: messages['Reminder email'].text,
    },
    learnerWords: {
      en: Object.fromEntries(
        Object.entries(TEXT_MESSAGES).map(([name, message]) => [name, messages[message].text]),
      ),
      ...Object.fromEntries(
        content.languages.map(({ translation, learnerWords }) => [translation.code, learnerWords]),
      ),
    },
    joiningForm: content.joiningForm,
    joiningLines: Object.fromEntries(
      content.languages.map(({ translation, joiningLines }) => [translation.code, joiningLines]),
    ),
    address: site.address,
    depositLinks: site.deposit_links,
    translations: content.languages.map(({ translation }) => translation),
  };
}
