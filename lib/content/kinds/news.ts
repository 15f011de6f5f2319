/** News, events and learners' stories. */
import type { Content } from '@/lib/model/content';
import { dayOf, type Day } from '@/lib/model/dates';
import { FIXED_PAGES } from '@/lib/model/fixed-pages';
import type { CharityEvent, NewsItem, Story } from '@/lib/model/news';
import * as field from '../read/field-types';
import { inForm, needed, type Values } from '../read/fields';
import { Body, type Context } from '../resolve/body';
import { aboutField, revisionOf, type ContentFile } from '../resolve/content-file';
import {
  buildAll,
  defineListedKind,
  ENTRY_FIELDS,
  entryOf,
  PICTURE_FIELDS,
  pictureOf,
  PREVIOUS_TITLES,
} from './entry';
import { linksTo, oneCourseNamed } from './pathways';

const ARTICLE_FIELDS = { ...ENTRY_FIELDS, ...PICTURE_FIELDS, previous_titles: PREVIOUS_TITLES };
const { title: LIST } = FIXED_PAGES['news-and-events'];

function articleOf(
  file: ContentFile<Values<typeof ARTICLE_FIELDS>>,
  body: Body,
): Omit<Story, 'kind'> {
  if (/^page \d+$/i.test(file.fields.title)) {
    file.refuse('title', 'The pages of older news have titles like this. Choose another.');
  }
  return {
    ...entryOf(file),
    picture: pictureOf(file, body.context),
    body: body.html(file.tree.children),
  };
}

/** A draft may have no date yet, and the preview still shows it. */
function dateOf({ date }: { date?: Day }, { today }: Context): Day {
  return date ?? dayOf(today);
}

export const NEWS = defineListedKind({
  name: 'news',
  location: 'news',
  parents: [LIST],
  repeats: true,
  fields: {
    ...ARTICLE_FIELDS,
    date: needed(field.date('The day that it appears. A later date waits for its day.')),
  },
  heldBack: ({ date }, today) => date && date.iso > today && `waiting for ${date.text}`,
  starter: {
    fill: (_title, _courses, today) => ({ date: dayOf(today).text }),
    body: 'Say what has happened, and why it matters to learners.',
  },
  build: (file, body): NewsItem => ({
    kind: 'news',
    ...articleOf(file, body),
    date: dateOf(file.fields, body.context),
  }),
});

export const EVENT = defineListedKind({
  name: 'event',
  location: 'events',
  parents: [LIST],
  repeats: true,
  fields: {
    ...ARTICLE_FIELDS,
    date: needed(field.date('The day that it happens. It leaves the lists the day after.')),
    time: field.text('Such as 10am to 1pm.', { longest: 150 }),
    where: field.text('Where it is held.', { longest: 150 }),
  },
  starter: { body: 'Say who it is for, what will happen, and whether people need to book.' },
  todos: ({ fields: { date, time, where } }, today) => [
    [
      'Events with details missing',
      'time',
      date!.iso >= today && !time && 'This event has no time.',
    ],
    [
      'Events with details missing',
      'where',
      date!.iso >= today && !where && 'This event does not say where it is.',
    ],
  ],
  pastDates(file, today) {
    const { date } = file.fields;
    const message = 'This day has passed, so the event is in no list.';
    return date && date.iso < today ? [aboutField(file, 'date', message)] : [];
  },
  build(file, body): CharityEvent {
    const { time, where } = file.fields;
    const date = dateOf(file.fields, body.context);
    const passed = date.iso < body.context.today;
    return {
      kind: 'event',
      ...articleOf(file, body),
      date,
      passed,
      revision: revisionOf(file),
      time: time || undefined,
      where: where || undefined,
    };
  },
});

export const STORY = defineListedKind({
  name: 'story',
  location: 'stories',
  parents: [FIXED_PAGES['about-us'].title],
  fields: {
    ...ARTICLE_FIELDS,
    course: field.course('The course that they took.', { longest: 100 }),
    consent_given: inForm(
      field.date('When the learner agreed to it being shown. Without this, it is not.'),
      { notCopied: true },
    ),
  },
  heldBack: ({ consent_given: given }, today) =>
    !(given && given.iso <= today) && 'waiting for the date of consent',
  starter: { body: 'Tell the story in the words of the learner, and let them read it first.' },
  build(file, body): Story {
    const { course: title } = file.fields;
    const course = title && oneCourseNamed(title, file, 'course', body.context.directory);
    return { kind: 'story', ...articleOf(file, body), course: linksTo(course ? [course] : [])[0] };
  },
});

/** News is newest first, and events soonest first. */
export function buildNews(context: Context): Pick<Content, 'news' | 'events' | 'stories'> {
  return {
    news: buildAll(NEWS, context).sort((a, b) => b.date.iso.localeCompare(a.date.iso)),
    events: buildAll(EVENT, context).sort((a, b) => a.date.iso.localeCompare(b.date.iso)),
    stories: buildAll(STORY, context),
  };
}
