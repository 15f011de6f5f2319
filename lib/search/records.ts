import type { Content, Page } from '@/lib/model/content';
import type { Course } from '@/lib/model/courses';
import { escapeHtml, wordsOfHtml, type Html, type Item, type Section } from '@/lib/model/entries';
import { listPlaces, type Place } from '@/lib/model/places';

/** One thing that a search can find. Built from the content, so menus and footers never count. */
export interface SearchRecord {
  href: string;
  title: string;
  /** Shown above the title, such as "Short course". */
  kind: string;
  summary: string;
  /** Count for as much as the title. */
  keywords: string[];
  body: Html[];
}

function itemText(items: Item[]): Html[] {
  return items.flatMap(({ heading, text }) => [escapeHtml(heading), text]);
}

function courseText(course: Course): Html[] {
  const common = [course.overview, course.target_audience];
  if (course.kind === 'certification') {
    return [...common, ...itemText([...course.cards, ...course.objectives])];
  }
  if (course.kind === 'qualification') return [...common, ...itemText(course.levels)];
  const topics = course.topics.flatMap((topic) =>
    typeof topic === 'string' ? topic : [escapeHtml(topic.title), ...topic.sections],
  );
  return [...common, course.description, ...topics, ...course.achievements];
}

function examNames(course: Course): string[] {
  if (course.kind !== 'certification') return [];
  const { successor = '', new_name = '' } = course.version;
  return [course.exam_details.exam_code, successor, new_name];
}

function pageText(page: Page & { sections?: Record<string, Section> }): Html[] {
  const sections = Object.values(page.sections ?? {});
  return [
    page.intro,
    ...itemText(sections.flatMap((section) => [section, ...section.items])),
    page.body,
  ];
}

function placeRecord(place: Place): SearchRecord {
  const { href, title, summary, search_words } = place.entry;
  const shared = { href, title, summary, keywords: search_words };
  if (place.kind === 'page') return { ...shared, kind: 'Page', body: pageText(place.entry) };
  if (place.kind === 'policy') return { ...shared, kind: 'Policy', body: [place.entry.body] };
  const course = place.entry;
  return {
    ...shared,
    title: course.full_name,
    kind: course.menu === 'Training' ? 'Short course' : 'Certification',
    // People write "plus" as often as the sign.
    keywords: [title, title.replace('+', ' plus'), ...examNames(course), ...search_words],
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

export function searchRecords(content: Content): SearchRecord[] {
  const places = listPlaces(content).filter(
    ({ indexable, trail }) => indexable && trail.length > 1,
  );
  const projects = content.projects.map(({ href, title, summary, search_words, body }) => ({
    href,
    title,
    kind: 'Project',
    summary,
    keywords: search_words,
    body: [body],
  }));
  return [...places.map(placeRecord), ...projects, ...unitRecords(content)];
}
