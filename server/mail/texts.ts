/** The words of a text message, which staff send from their own phones. */
import { FORMS } from '@/lib/forms/definitions';
import type { Translation } from '@/lib/forms/translation';
import { PAGE_WORDS } from '@/lib/model/learner-words';
import type { ClassDetails, SiteManifest } from '@/lib/model/manifest';
import { isJoiningFormDue, isJoiningFormDueOnceConfirmed } from '../enrolment/learner-steps';
import { isOff } from '../enrolment/places';
import { isBackOn, isOutdated } from '../enrolment/told';
import type { Submission, TextDue } from '../store/submissions';
import {
  classFactsIn,
  learnerWordsFor,
  translationFor,
  type ClassFacts,
} from './in-their-language';
import { placeUrl } from './messages';

/** `hello` is for a text that staff will finish themselves. */
export type TextTopic = TextDue['about'] | 'hello';

export interface DraftText {
  text: string;
  /** Set if the text is not in English. `english` then says the same, for the staff. */
  translation?: Translation;
  english?: string;
}

/** A reminder leaves out the last day and the days off, which they have had already. */
function factsToGive(about: TextTopic, item: ClassDetails): (keyof ClassFacts)[] {
  if (isOff(item)) return ['starts'];
  return about === 'reminder' || about === 'other'
    ? ['starts', 'times', 'where']
    : ['starts', 'ends', 'times', 'no_class_on', 'where'];
}

function compose(
  about: TextTopic,
  record: Submission,
  site: SiteManifest,
  wanted?: Translation,
): DraftText {
  const { class: item, answers, reference, textDue } = record;
  const { name, phone } = site.forms.contact;
  const link = placeUrl(record, site);
  if (about === 'hello') {
    const hello = `Hello, this is ${name}, about your ${FORMS[record.form].noun} ${reference}. You can call us on ${phone}.`;
    return { text: link ? `${hello}\n${link}` : hello };
  }

  // Whoever is told anything of their class is counted as knowing all that has changed.
  const topic = item && isOutdated(record.told, item) && !isOff(item) ? 'change' : about;
  const facts = item ? factsToGive(topic, item) : [];
  const opening = [
    ...(isBackOn(record) ? ['back_on' as const] : []),
    ...(about === 'other' ? [] : [`text_${about}` as const]),
  ];
  const isJoiningDue = about === 'place' ? isJoiningFormDueOnceConfirmed : isJoiningFormDue;
  const { words, translation } = learnerWordsFor([...opening, ...facts, 'questions'], site, wanted);
  const values = item ? classFactsIn(item, site, translation) : {};
  // A number in a right-to-left line would have its groups reversed.
  const inOrder = (text: string): string =>
    translation?.dir === 'rtl' && !/[^\p{sc=Latin}\P{L}]/u.test(text)
      ? `\u202A${text}\u202C`
      : text;
  const lines = [
    ...opening.map((key) => words[key]),
    about !== 'place' && about !== 'offer' && textDue?.words,
    answers.coursename && inOrder(answers.coursename),
    ...facts.map((fact) => values[fact] && `${words[fact]}: ${inOrder(values[fact])}`),
    isJoiningDue(record, site) && (words.next_join ?? PAGE_WORDS.next_join),
    link && words.your_page && `${words.your_page}:`,
    link,
    `${words.questions} ${inOrder(phone)}`,
    name,
  ];
  return { text: lines.filter(Boolean).join('\n'), translation };
}

export function draftText(about: TextTopic, record: Submission, site: SiteManifest): DraftText {
  const draft = compose(about, record, site, translationFor(record.answers.language, site));
  return draft.translation ? { ...draft, english: compose(about, record, site).text } : draft;
}
