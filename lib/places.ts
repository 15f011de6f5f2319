import type { Content, Course, Entry, Link, Page, Policy } from '@/lib/content/model';
import { hrefFor, type FixedPageName } from '@/lib/routes/addresses';

/** Anything that has an address of its own. Routes, the sitemap and search all start from this. */
export type Place = {
  href: string;
  /** From Home to the place itself. */
  trail: Link[];
  indexable: boolean;
} & (
  | { kind: 'page'; entry: Page }
  | { kind: 'course'; entry: Course }
  | { kind: 'policy'; entry: Policy }
);

const NOT_INDEXED: string[] = [
  'search',
  'enquiry-sent',
  'application-sent',
] satisfies FixedPageName[];

export function listPlaces({ fixed, pages, courses, policies }: Content): Place[] {
  function at(entry: Entry, ...parents: Entry[]): Pick<Place, 'href' | 'trail'> {
    const steps = entry.href === fixed.home.href ? [entry] : [fixed.home, ...parents, entry];
    return { href: entry.href, trail: steps.map(({ title, href }) => ({ label: title, href })) };
  }
  const index = { Training: fixed.training, Certifications: fixed.certifications };
  return [
    ...pages.map((entry): Place => ({
      kind: 'page',
      entry,
      ...at(entry),
      indexable: !NOT_INDEXED.includes(entry.file_name),
    })),
    ...courses.map((entry): Place => ({
      kind: 'course',
      entry,
      ...at(entry, index[entry.menu]),
      indexable: !entry.coming_soon,
    })),
    ...policies.map((entry): Place => ({
      kind: 'policy',
      entry,
      ...at(entry, fixed['policies-and-resources']),
      indexable: true,
    })),
  ];
}

/** The folder names of an href, unencoded, as `generateStaticParams` wants them. */
export function segmentsOf(href: string): string[] {
  return href.split('/').filter(Boolean).map(decodeURIComponent);
}

/** Next gives a route's params still encoded. */
export function findPlace(content: Content, params: string[]): Place | undefined {
  const href = hrefFor(...params.map(decodeURIComponent));
  return listPlaces(content).find((place) => place.href === href);
}
