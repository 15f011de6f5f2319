/** What the forms are told: the choices in form-options.md, one for each course, and the thanks. */
import type { RootContent } from 'mdast';
import type { DepositLink, FormSettings, Option, OptionList, Thanks } from '@/lib/forms/settings';
import type { Site } from '@/lib/model/content';
import { isDescribed, takesApplications, type Course, type CourseClass } from '@/lib/model/courses';
import { takesDeposit } from '@/lib/model/fees';
import { enrolHref, type FixedPageName } from '@/lib/model/fixed-pages';
import { classOption } from '@/lib/model/manifest';
import { lineOf } from '../markdown/nodes';
import { splitAt } from '../markdown/outline';
import { quote } from '../problems';
import { Body, type Context } from '../resolve/body';
import { building, filesOf, type Kind } from '../resolve/content-file';
import { hrefOf } from '../resolve/directory';
import { courseFiles, type CourseFile } from './courses';
import { refuseTwins, UNCONFIRMED } from './entry';
import { isPage } from './pages';
import { depositLinksIn, depositPenceOf, paymentOf } from './payments';
import { SITE } from './site';

export const FORM_OPTIONS: Kind = {
  name: 'form options',
  location: 'form-options.md',
  label: 'The application form’s choices',
  shownAt: enrolHref(),
  fields: { unconfirmed: UNCONFIRMED },
  sections: {
    Education: 'choices',
    Employment: 'choices',
    'IT experience': 'choices',
    'Other courses': 'choices',
    'How did you hear': 'choices',
  },
};

const SAVED_AS = /^(.+?)\s*\(saved as:?\s*([^\s:].*?)\s*\)$/i;

function listOf(body: Body, name: string): OptionList {
  const { report, outline } = body.file;
  const lines = new Map<string, number>();

  function choices(nodes: RootContent[], group?: string): Option[] {
    return body.bullets(nodes, group ?? name).flatMap((bullet) => {
      const line = lineOf(bullet[0]!);
      const words = body.words(bullet);
      const [, label = words, value = words] = SAVED_AS.exec(words) ?? [];
      if (bullet.length > 1 || /saved as/i.test(label)) {
        report(line, 'Write each choice on one line, like "- Its label (saved as: Its value)".');
      }
      if (bullet[0]!.position!.end.line > line) {
        const message = `${quote(words)} is one choice. If it is meant to be two, start each with "- ".`;
        body.context.notes.push({ file: body.file.shownPath, line, message });
      }
      const twin = lines.get(value);
      if (twin) report(line, `The choice ${quote(value)} is also on line ${twin}. Take one out.`);
      lines.set(value, line);
      return { value, label, ...(group && { group }) };
    });
  }

  const [opening, groups] = splitAt(3, body.under(name));
  const firstList = opening.findIndex(({ type }) => type === 'list');
  const hint = opening.slice(0, firstList < 0 ? undefined : firstList);
  const options = [
    ...choices(opening.slice(hint.length)),
    ...groups.flatMap(({ heading, nodes }) => choices(nodes, body.words([heading]))),
  ];
  if (options.length === 0 && hint.length > 0) {
    const line = lineOf(outline.named.get(name)!.heading);
    report(line, `"${name}" has no choices. Put each on its own line, starting with "- ".`);
  }
  return { hint: body.words(hint), options };
}

function courseOption(course: Course, links: DepositLink[]): Option {
  const { title, full_name, form_value, group, previous_titles, availability } = course;
  // "ITF+" means little to someone who was told to ask for "IT Fundamentals".
  const spelledOut = !title.includes(form_value) && full_name.includes(form_value);
  const name = spelledOut ? `${title} (${form_value})` : title;
  const label = availability === 'open' ? name : `${name} – ${availability}`;
  const earlier = previous_titles.filter((each) => each !== form_value);
  const depositLink = links.find(({ pence }) => pence === depositPenceOf(course))?.link;
  return {
    value: form_value,
    label,
    group,
    ...(earlier.length > 0 && { earlier }),
    ...(!takesDeposit(course) && { noDeposit: true }),
    ...(depositLink && { depositLink }),
  };
}

function optionsOf(courses: Course[], context: Context): FormSettings['options'] {
  const valueOf = ({ fields }: CourseFile): string => fields.form_value || fields.title;
  refuseTwins(
    courseFiles(context),
    { noun: 'name in the records', field: 'form_value' },
    valueOf,
    String,
  );

  const body = new Body(filesOf(FORM_OPTIONS, context.files)[0]!, context);
  const offered = courses
    .filter(isDescribed)
    .map((course) => courseOption(course, depositLinksIn(context)));
  const other = listOf(body, 'Other courses');
  // A subject that gains a page of its own is offered once, as that course.
  const values = new Set(offered.map(({ value }) => value));
  const extra = other.options.filter(({ value }) => !values.has(value));
  const options = [
    ...extra.filter(({ group }) => !group),
    ...offered,
    ...extra.filter(({ group }) => group),
  ];
  return (body.file.model = {
    education: listOf(body, 'Education'),
    employment: listOf(body, 'Employment'),
    experience: listOf(body, 'IT experience'),
    coursename: { hint: other.hint, options },
    howdidyouhear: listOf(body, 'How did you hear'),
  });
}

/** The thanks are plain sentences, because the same words go into an e-mail. */
function thanksOf(name: FixedPageName, context: Context): Thanks {
  const page = context.files.find((file) => isPage(file, name));
  if (!page) return { heading: '', nextSteps: [] };
  const body = new Body(page, context);
  const stepsUnder = (section: string): string[] =>
    body
      .under(section)
      .flatMap((node) => (node.type === 'paragraph' ? [[node]] : body.bullets([node], section)))
      .map((step) => body.words(step));
  const thanks = {
    heading: page.fields.heading || page.fields.title,
    nextSteps: stepsUnder('What happens next'),
  };
  const stepsWithoutDeposit = stepsUnder('What happens next with no deposit');
  const stepsOnWaitingList = stepsUnder('What happens next on a waiting list');
  return {
    ...thanks,
    ...(stepsWithoutDeposit.length > 0 && { stepsWithoutDeposit }),
    ...(stepsOnWaitingList.length > 0 && { stepsOnWaitingList }),
  };
}

export function buildForms(
  site: Site,
  courses: Course[],
  classes: CourseClass[],
  context: Context,
): FormSettings {
  const offered = classes.filter(takesApplications).map(classOption);
  const file = filesOf(SITE, context.files)[0]!;
  const callback = context.files.find((each) => isPage(each, 'call-me-back'));
  const { name, phone, phone_href: phoneHref, email } = site;
  return {
    contact: { name, phone, phoneHref, email },
    receiverUrl: file.fields.receiver_url,
    options: building(filesOf(FORM_OPTIONS, context.files)[0]!, () => optionsOf(courses, context)),
    thanks: {
      enquiry: thanksOf('enquiry-sent', context),
      application: thanksOf('application-sent', context),
      // Its page's own heading is above the form.
      callback: { ...thanksOf('call-me-back', context), heading: 'Thank you. We will call you.' },
    },
    payment: paymentOf(courses, context),
    ...(offered.length > 0 && { classes: offered }),
    ...(site.closed.length > 0 && { closed: site.closed }),
    ...(callback && !callback.hidden && { callbackHref: hrefOf(callback) }),
  };
}
