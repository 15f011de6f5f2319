import type {
  BreadcrumbList,
  Course as CourseData,
  CourseInstance,
  EducationalOrganization,
  ItemList,
  Place as PlaceData,
  Thing,
  WithContext,
} from 'schema-dts';
import type { Content, Site } from '@/lib/model/content';
import { isDescribed, type Course, type CourseClass } from '@/lib/model/courses';
import { TIME_ZONE, type Day } from '@/lib/model/dates';
import { fixedPageRules } from '@/lib/model/fixed-pages';
import type { Article, CharityEvent } from '@/lib/model/news';
import type { Place } from '@/lib/model/places';
import { readTimesOn } from '@/lib/model/times';
import { hrefFor } from '@/lib/routes/addresses';

function organisation(site: Site): EducationalOrganization {
  return {
    '@type': 'EducationalOrganization',
    name: site.name,
    url: `${site.url}/`,
    logo: `${site.url}/apple-icon.png`,
    telephone: site.phone,
    email: site.email,
    address: site.address.join(', '),
    identifier: { '@type': 'PropertyValue', name: 'Charity number', value: site.charity_number },
  };
}

function classData({ starts, ends, where, places, state }: CourseClass): CourseInstance {
  return {
    '@type': 'CourseInstance',
    startDate: starts.iso,
    endDate: ends?.iso,
    location: where,
    maximumAttendeeCapacity: places,
    remainingAttendeeCapacity: state === 'full' ? 0 : undefined,
  };
}

const OFFSET_FORMAT = new Intl.DateTimeFormat('en-GB', {
  timeZone: TIME_ZONE,
  timeZoneName: 'longOffset',
});

/** A time on Birmingham's clocks, such as 2026-06-01T10:00:00+01:00. */
function dateTime(day: Day, time: string): string {
  const local = `${day.iso}T${time}:00`;
  const isSummer = OFFSET_FORMAT.format(new Date(`${local}Z`)).endsWith('+01:00');
  return local + (isSummer ? '+01:00' : '+00:00');
}

/** Only the day is given when the editor's words are not plainly a time. */
function eventTimes({ date, time }: CharityEvent): { startDate: string; endDate?: string } {
  const times = readTimesOn(date, time);
  if (!times) return { startDate: date.iso };
  return { startDate: dateTime(date, times.from), endDate: times.to && dateTime(date, times.to) };
}

/** The address is the editor's own words, because an event may be held away from the charity. */
function eventLocation({ where }: CharityEvent): PlaceData | undefined {
  if (!where) return undefined;
  const isOnline = /^online\b/i.test(where);
  return { '@type': 'Place', name: where, address: isOnline ? undefined : where };
}

function articleData(article: Article, site: Site): Thing {
  const { title, summary: description, href, picture } = article;
  const charity = {
    '@type': 'EducationalOrganization',
    name: site.name,
    url: `${site.url}/`,
  } as const;
  const shared = { description, url: site.url + href, image: picture && site.url + picture.src };
  if (article.kind !== 'event') {
    const datePublished = article.kind === 'news' ? article.date.iso : undefined;
    return {
      '@type': datePublished ? 'NewsArticle' : 'Article',
      headline: title,
      ...shared,
      datePublished,
      author: charity,
    };
  }
  return {
    '@type': 'Event',
    name: title,
    ...shared,
    ...eventTimes(article),
    location: eventLocation(article),
    organizer: charity,
  };
}

function courseData(course: Course, site: Site): CourseData {
  const { fee, classes } = course;
  const goingAhead = classes.filter(({ state }) => state !== 'cancelled');
  return {
    '@type': 'Course',
    name: course.full_name,
    description: course.summary,
    url: site.url + course.href,
    provider: { '@type': 'EducationalOrganization', name: site.name, url: `${site.url}/` },
    offers: fee && {
      '@type': 'Offer',
      category: fee.pounds > 0 ? 'Paid' : 'Free',
      price: fee.pounds,
      priceCurrency: 'GBP',
      description: fee.text,
    },
    hasCourseInstance: goingAhead.length > 0 ? goingAhead.map(classData) : undefined,
  };
}

function courseList(courses: Course[], site: Site): ItemList {
  return {
    '@type': 'ItemList',
    // Each course is described in full on its own page.
    itemListElement: courses.map((course, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: course.title,
      url: site.url + course.href,
    })),
  };
}

function breadcrumbs({ trail }: Place, site: Site): BreadcrumbList {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(({ label, href }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: site.url + href,
    })),
  };
}

export function structuredData(place: Place, { site, courses }: Content): WithContext<Thing>[] {
  if (!place.indexable) return [];
  const listed = courses.filter(
    (course) => hrefFor(course.menu) === place.href && isDescribed(course),
  );
  const things: Thing[] = [];
  if (place.kind === 'page' && fixedPageRules(place.entry.file_name)?.aboutTheCharity) {
    things.push(organisation(site));
  }
  if (place.kind === 'course') things.push(courseData(place.entry, site));
  if (place.kind === 'article') things.push(articleData(place.entry, site));
  if (listed.length > 0) things.push(courseList(listed, site));
  if (place.trail.length > 1) things.push(breadcrumbs(place, site));
  return things.map((thing) => Object.assign({ '@context': 'https://schema.org' as const }, thing));
}
