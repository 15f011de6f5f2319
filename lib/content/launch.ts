/** What the charity must still supply or confirm. */
import type { Site } from '@/lib/model/content';
import { ofKind, type Document } from './documents';
import { examState } from './kinds/exams';
import type { Problem } from './problems';
import { sampleFields } from './samples';

export interface Checklist {
  heading: string;
  /** The site should not go live while this list has anything in it. */
  blocking: boolean;
  items: Problem[];
}

function item(document: Document, field: string, message: string | false | undefined): Problem[] {
  return message ? [{ file: document.file, line: document.lineOf(field), message }] : [];
}

function unadopted(paper: Document<'policy' | 'page'>, today: string): Problem[] {
  const { title, adopted } = paper.fields;
  const message = adopted
    ? adopted.iso > today && `${title} has an adoption date that is still to come: ${adopted.text}.`
    : `${title} is not adopted. When the trustees adopt it, put the date after "adopted:".`;
  return item(paper, 'adopted', message);
}

function review(paper: Document<'policy' | 'page'>, today: string): Problem[] {
  const { title, adopted, review_date: due } = paper.fields;
  const message = due
    ? due.iso < today && `${title} was due for review on ${due.text}.`
    : adopted && `${title} has no review date.`;
  return item(paper, 'review_date', message);
}

function fee(course: Document<'course' | 'certification' | 'qualification'>): Problem[] {
  const { title, fee } = course.fields;
  if (!fee) return item(course, 'fee', `${title} has no fee, so it shows "Ask us".`);
  const unsaid = course.kind === 'certification' && course.fields.exam_included === undefined;
  return item(course, 'exam_included', unsaid && `Say whether the ${title} fee includes the exam.`);
}

function pastStart(
  course: Document<'course' | 'certification' | 'qualification'>,
  today: string,
): Problem[] {
  const { title, next_start } = course.fields;
  const past = next_start?.iso !== undefined && next_start.iso < today;
  return item(course, 'next_start', past && `${title} still shows a start on ${next_start.text}.`);
}

function closedExam(exam: Document<'certification'>, today: string): Problem[] {
  const { title, exam_code, closes_on, successor } = exam.fields;
  const state = examState(exam, today);
  if (state === 'discontinued') {
    return item(exam, 'discontinued', `${title} is no longer offered. Decide whether to list it.`);
  }
  const next = successor ? `Update the page for ${successor}.` : 'Find out what follows it.';
  const message =
    state === 'closed' && `${title} ${exam_code} closed on ${closes_on!.text}. ${next}`;
  return item(exam, 'closes_on', message);
}

const WITHOUT = {
  stripe_buy_button_id: 'there is no card button for deposits',
  stripe_publishable_key: 'there is no card button for deposits',
  stripe_payment_link: 'there is no link to pay a deposit if the button cannot load',
  donate_link: 'the Donate page asks people to contact the office',
} as const;

function payments(site: Document<'site'>): Problem[] {
  const unset = Object.entries(WITHOUT).flatMap(([name, effect]) => {
    const isSet = site.fields[name as keyof typeof WITHOUT] !== '';
    return item(site, name, !isSet && `"${name}" is not set, so ${effect}.`);
  });
  const isTest = site.fields.stripe_publishable_key.startsWith('pk_test_');
  const message = isTest && 'This is a test key, which takes no real payments.';
  return [...unset, ...item(site, 'stripe_publishable_key', message)];
}

/** The lists that stop a launch come last, where they stay on the screen. */
export function launchChecklists(all: Document[], site: Site, today: string): Checklist[] {
  const documents = all.filter(({ hidden }) => !hidden);
  const siteFile = ofKind(documents, 'site')[0]!;
  const policies = ofKind(documents, 'policy');
  const legalPages = ofKind(documents, 'page').filter(({ fields }) => fields.legal);
  const courses = ofKind(documents, 'course', 'certification', 'qualification').filter(
    ({ fields }) => !fields.coming_soon,
  );

  const advised = {
    'Unconfirmed text (delete each "unconfirmed:" line once it is checked)': documents.flatMap(
      (each) => item(each, 'unconfirmed', each.fields.unconfirmed),
    ),
    'Fees not set': courses.flatMap(fee),
    'Start dates that have passed': courses.flatMap((each) => pastStart(each, today)),
    'Payment settings': payments(siteFile),
    'Closed exam versions': ofKind(courses, 'certification').flatMap((each) =>
      closedExam(each, today),
    ),
    'Reviews overdue or not planned': [...policies, ...legalPages].flatMap((each) =>
      review(each, today),
    ),
    'Legal pages not adopted': legalPages.flatMap((each) => unadopted(each, today)),
  };
  const required = {
    'Policies not adopted': policies.flatMap((each) => unadopted(each, today)),
    'Sample details': sampleFields(site).flatMap((name) =>
      item(siteFile, name, `"${name}" is still a sample. Replace it with the charity's own.`),
    ),
  };
  return Object.entries({ ...advised, ...required })
    .map(([heading, items]) => ({ heading, blocking: heading in required, items }))
    .filter(({ items }) => items.length > 0);
}
