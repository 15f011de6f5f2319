import type {
  BreadcrumbList,
  Course as CourseData,
  EducationalOrganization,
  ItemList,
  Thing,
  WithContext,
} from 'schema-dts';
import type { Content, Site } from '@/lib/model/content';
import { isDescribed, type Course } from '@/lib/model/courses';
import { fixedPageRules } from '@/lib/model/fixed-pages';
import type { Place } from '@/lib/model/places';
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

function courseData(course: Course, site: Site): CourseData {
  const { fee } = course;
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
    },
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
  if (listed.length > 0) things.push(courseList(listed, site));
  if (place.trail.length > 1) things.push(breadcrumbs(place, site));
  return things.map((thing) => Object.assign({ '@context': 'https://schema.org' as const }, thing));
}
