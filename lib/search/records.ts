import type { Content, Page } from '@/lib/model/content';
import { AVAILABILITY_LABELS, type Course } from '@/lib/model/courses';
import { isFilled, wordsOfHtml, type Html, type Item, type Section } from '@/lib/model/entries';
import { pageHref } from '@/lib/model/fixed-pages';
import { comingEvents } from '@/lib/model/news';
import { listPlaces, segmentsOf, type Place } from '@/lib/model/places';
import { LANGUAGE_NAMES } from './language-names';

/** One thing that a search can find. Built from the content, so menus and footers never count. */
export interface SearchRecord {
  href: string;
  title: string;
  /** Shown above the title, such as "Short course". */
  kind: string;
  summary: string;
  /** Its other names, and the words that people use for it. */
  keywords: string[];
  /** Most of the index's weight, so a kind that has hundreds of records should give none. */
  body: Html[];
  /** Below 1 for a kind that should give way to others on the same subject. */
  weight?: number;
}

/** A policy or a news item touches on many subjects, and is seldom what a learner came for. */
const PASSING_WEIGHT = 0.6;

function itemText(items: Item[]): Html[] {
  return items.flatMap(({ heading, text }) => [heading, text]);
}

function courseText(course: Course): Html[] {
  const common = [course.overview, course.target_audience];
  if (course.kind === 'certification') {
    return [...common, ...itemText([...course.cards, ...course.objectives])];
  }
  if (course.kind === 'qualification') return [...common, ...itemText(course.levels)];
  const topics = course.topics.flatMap((topic) =>
    typeof topic === 'string' ? topic : [topic.title, ...topic.sections],
  );
  return [...common, course.description, ...topics, ...course.achievements];
}

function examNames(course: Course): string[] {
  if (course.kind !== 'certification') return [];
  const { successor = '', new_name = '' } = course.version;
  return [course.exam_details.exam_code, successor, new_name];
}

function pageText(page: Page & { sections?: Record<string, Section> }): Html[] {
  const sections = Object.values(page.sections ?? {}).filter(isFilled);
  return [
    page.intro,
    ...itemText(sections.flatMap((section) => [section, ...section.items])),
    page.body,
  ];
}

/** The index must stay light, so old news is left to its list, and past events to their links. */
const NEWEST_NEWS = 30;
const ARTICLE_KINDS = { news: 'News', event: 'Event', story: 'Learner’s story' };

function articleRecords({ news, events, stories }: Content): SearchRecord[] {
  return [...comingEvents(events), ...news.slice(0, NEWEST_NEWS), ...stories].map((article) => {
    const { href, title, summary, search_words: keywords, kind } = article;
    const label = ARTICLE_KINDS[kind] + (kind === 'story' ? '' : `, ${article.date.text}`);
    return { href, title, summary, keywords, kind: label, body: [], weight: PASSING_WEIGHT };
  });
}

function placeRecord(place: Place): SearchRecord | [] {
  if (place.kind === 'article' || place.kind === 'older news') return [];
  const { href, title, summary, search_words, previous_hrefs } = place.entry;
  const earlierTitles = previous_hrefs.flatMap((old) => segmentsOf(old).slice(-1));
  const shared = { href, title, summary, keywords: [...search_words, ...earlierTitles] };
  if (place.kind === 'language') {
    const { own_name } = place.entry.translation;
    // Its summary would be found by nobody who could not find its name, and is heavy.
    const names = { title: `${own_name} (${title})`, keywords: [title, own_name, ...search_words] };
    return { href, ...names, summary: `Our welcome page in ${title}.`, kind: 'Language', body: [] };
  }
  if (place.kind === 'page') {
    // Keywords are never shown, so this makes no claim that we teach or speak a language.
    const languages = href === pageHref('call-me-back') ? LANGUAGE_NAMES : [];
    const keywords = [...shared.keywords, ...languages];
    return { ...shared, keywords, kind: 'Page', body: pageText(place.entry) };
  }
  if (place.kind === 'policy')
    return { ...shared, kind: 'Policy', body: [place.entry.body], weight: PASSING_WEIGHT };
  const course = place.entry;
  return {
    ...shared,
    title: course.full_name,
    kind:
      AVAILABILITY_LABELS[course.availability] ??
      (course.menu === 'Training' ? 'Short course' : 'Certification'),
    keywords: [title, ...examNames(course), ...course.jobs, ...shared.keywords],
    body: courseText(course),
  };
}

function unitRecords({ courses, unitGroups }: Content): SearchRecord[] {
  const owner = courses.find(
    (course) => course.kind === 'qualification' && course.availability !== 'coming soon',
  );
  if (!owner) return [];
  return unitGroups
    .flatMap((group) => group.units)
    .map((unit) => ({
      href: `${owner.href}#${unit.id}`,
      title: unit.unit_title,
      kind: `${owner.group} unit`,
      summary: wordsOfHtml(unit.unit_purpose_and_aims),
      keywords: unit.search_words,
      body: [],
    }));
}

function placeRecords(content: Content): SearchRecord[] {
  return listPlaces(content)
    .filter(({ indexable }) => indexable)
    .flatMap(placeRecord);
}

function projectRecords({ projects }: Content): SearchRecord[] {
  return projects.map(({ href, title, summary, search_words, body }) => ({
    href,
    title,
    kind: 'Project',
    summary,
    keywords: search_words,
    body: [body],
  }));
}

/** To make a new kind of content searchable, add its function here. */
export function searchRecords(content: Content): SearchRecord[] {
  return [placeRecords, projectRecords, unitRecords, articleRecords].flatMap((records) =>
    records(content),
  );
}
