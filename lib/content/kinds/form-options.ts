/** The choices in the application form: those in form-options.md, and one for each course. */
import type { RootContent } from 'mdast';
import type { FormSettings, Option, OptionList } from '@/lib/forms/settings';
import type { Course } from '@/lib/model/courses';
import type { Context } from '../context';
import type { CourseDocument, Document } from '../documents';
import { Body } from '../markdown/body';
import { lineOf } from '../markdown/nodes';
import { splitAt } from '../markdown/outline';
import { quote } from '../wording';
import { refuseTwins } from './entry';

const SAVED_AS = /^(.+?)\s*\(saved as:?\s*([^\s:].*?)\s*\)$/i;

function listOf(body: Body, name: string): OptionList {
  const { report, outline } = body.document;
  const lines = new Map<string, number>();

  function choices(nodes: RootContent[], group?: string): Option[] {
    return body.bullets(nodes, group ?? name).flatMap((bullet) => {
      const line = lineOf(bullet[0]!);
      const words = body.words(bullet);
      const [, label = words, value = words] = SAVED_AS.exec(words) ?? [];
      if (bullet.length > 1 || /saved as/i.test(label)) {
        report(line, 'Write each choice on one line, like "- Its label (saved as: Its value)".');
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

function courseOption({ title, full_name, form_value, group }: Course): Option {
  // "ITF+" means little to someone who was told to ask for "IT Fundamentals".
  const spelledOut = !title.includes(form_value) && full_name.includes(form_value);
  return { value: form_value, label: spelledOut ? `${title} (${form_value})` : title, group };
}

export function buildOptions(
  document: Document<'form options'>,
  courseDocuments: CourseDocument[],
  courses: Course[],
  context: Context,
): FormSettings['options'] {
  const valueOf = ({ fields }: CourseDocument): string => fields.form_value || fields.title;
  refuseTwins(courseDocuments, 'form_value', valueOf, String);

  const body = new Body(document, context);
  const offered = courses
    .filter(({ availability }) => availability !== 'coming soon')
    .map(courseOption);
  const other = listOf(body, 'Other courses');
  // A subject that gains a page of its own is offered once, as that course.
  const values = new Set(offered.map(({ value }) => value));
  const extra = other.options.filter(({ value }) => !values.has(value));
  const options = [
    ...extra.filter(({ group }) => !group),
    ...offered,
    ...extra.filter(({ group }) => group),
  ];
  return {
    education: listOf(body, 'Education'),
    employment: listOf(body, 'Employment'),
    experience: listOf(body, 'IT experience'),
    coursename: { hint: other.hint, options },
    howdidyouhear: listOf(body, 'How did you hear'),
  };
}
