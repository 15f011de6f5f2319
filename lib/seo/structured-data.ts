import type {
  BreadcrumbList,
  Course as CourseData,
  EducationalOrganization,
  ItemList,
  Thing,
  WithContext,
} from 'schema-dts';
import type { Content, Course, Site } from '@/lib/content/model';
import type { Place } from '@/lib/places';
import { hrefFor, pageHref } from '@/lib/routes/addresses';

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

const ABOUT_THE_CHARITY = [pageHref('home'), pageHref('about-us'), pageHref('contact-us')];

export function structuredData(place: Place, { site, courses }: Content): WithContext<Thing>[] {
  if (!place.indexable) return [];
  const listed = courses.filter(
    (course) => hrefFor(course.menu) === place.href && !course.coming_soon,
  );
  const things: Thing[] = [];
  if (ABOUT_THE_CHARITY.includes(place.href)) things.push(organisation(site));
  if (place.kind === 'course') things.push(courseData(place.entry, site));
  if (listed.length > 0) things.push(courseList(listed, site));
  if (place.trail.length > 1) things.push(breadcrumbs(place, site));
  return things.map((thing) => Object.assign({ '@context': 'https://schema.org' as const }, thing));
}
