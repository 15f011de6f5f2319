import type { Adoption, Policy } from '@/lib/model/content';
import { LAUNCH_TOPICS } from '@/lib/model/content-files';
import { FEES_DOCUMENT, FIXED_PAGES } from '@/lib/model/fixed-pages';
import { documentHref } from '@/lib/routes/addresses';
import { toHtml } from '../markdown/html';
import * as field from '../read/field-types';
import { inForm, inGroup, type Values } from '../read/fields';
import { findPdf } from '../read/files';
import type { ContentFile, Todo } from '../resolve/content-file';
import { inField, say } from '../wording';
import {
  defineListedKind,
  ENTRY_FIELDS,
  entryOf,
  PREVIOUS_TITLES,
  PRINTED_SUMMARY,
  PRINTED_TITLE,
} from './entry';

export const ADOPTION_FIELDS = inGroup('Adoption', {
  adopted: inForm(
    field.date('When the trustees adopted it. Until then it is labelled as a draft.'),
    { notCopied: true },
  ),
  review_date: inForm(field.date('When it is next due for review.'), { notCopied: true }),
});

type Paper = ContentFile<Values<typeof ADOPTION_FIELDS> & { title: string }>;

/** For policies and legal pages. A draft may be ready for a meeting that is still to come. */
export function adoptionOf({ fields, refuse, unfinished }: Paper, today: string): Adoption {
  const { adopted, review_date } = fields;
  if (adopted && adopted.iso > today && !unfinished) {
    const advice = 'Leave it empty until the trustees have adopted it.';
    refuse('adopted', `${adopted.text} is still to come. ${advice}`);
  }
  if (adopted && review_date && review_date.iso < adopted.iso) {
    const advice = `It was adopted on ${adopted.text}. Correct one of the dates.`;
    refuse('review_date', `${review_date.text} is too early. ${advice}`);
  }
  return { adopted, review_date };
}

export function adoptionTodos({ fields }: Paper, today: string, topic: string): Todo[] {
  const { title, adopted, review_date: due } = fields;
  const unadopted = say`${title} is not adopted. When the trustees adopt it, put the date ${inField('adopted')}.`;
  const review = due
    ? due.iso < today && `${title} was due for review on ${due.text}.`
    : adopted && `${title} has no review date.`;
  return [
    [topic, 'adopted', !adopted && unadopted],
    ['Reviews overdue or not planned', 'review_date', review],
  ];
}

export const POLICY = defineListedKind({
  name: 'policy',
  location: 'policies',
  parents: [FIXED_PAGES['policies-and-resources'].title],
  fields: {
    ...ENTRY_FIELDS,
    title: PRINTED_TITLE,
    summary: PRINTED_SUMMARY,
    ...ADOPTION_FIELDS,
    upload: inForm(
      field.file('pdf', 'A PDF of your own, to offer in place of the one made for you.'),
      { label: 'Your own PDF', notCopied: true },
    ),
    previous_titles: PREVIOUS_TITLES,
  },
  starter: {
    body: [
      '## Purpose\n\nSay why {{name}} has this policy.',
      '## Who it covers\n\nSay who must follow it.',
      '## Who is responsible\n\nName roles, not people.',
      '## What to do\n\n1. The first step.\n2. The next step.',
      '## Where to get help\n\nCall {{phone}} or e-mail {{email}}.',
    ].join('\n\n'),
  },
  promisesReplies: () => 'if it says we will reply',
  todos(file, today) {
    // No visitor relies on the staff's own handbook, so it does not hold up the launch.
    const isForStaff = file.name === 'staff-handbook';
    return adoptionTodos(file, today, isForStaff ? 'Also not adopted' : LAUNCH_TOPICS.policies);
  },
  build(file, body): Policy {
    const { name, source, report } = file;
    const { upload } = file.fields;
    if (name === FEES_DOCUMENT) report(1, 'The fees list has this file name. Rename this file.');
    if (!upload && !file.isUnreadable('upload')) {
      body.needText();
      body.needPrintable();
    }
    const children = body.resolve(file.tree.children);
    const find = (): string => findPdf(upload, source, body.context.pdfs).absolute;
    return {
      ...entryOf(file),
      ...adoptionOf(file, body.context.today),
      file: documentHref(name),
      upload: upload ? file.attempt('upload', find) : undefined,
      body: toHtml(children),
      contents: body.contents(),
      tree: { type: 'root', children },
    };
  },
});
