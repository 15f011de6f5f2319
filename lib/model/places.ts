import { hrefFor } from '@/lib/routes/addresses';
import type { Content, Language, Page, Policy } from './content';
import { isDescribed, type Course } from './courses';
import type { Entry, Link } from './entries';
import {
  FIXED_PAGES,
  fixedPageRules,
  FOOTER_COLUMNS,
  type FixedPageName,
  type FooterColumn,
} from './fixed-pages';
import { newsPageHref, newsPages, type Article } from './news';

/** Anything that has an address of its own. Routes, the sitemap and search all start from this. */
export type Place = {
  href: string;
  /** From Home to the place itself. */
  trail: Link[];
  indexable: boolean;
} & (
  | { kind: 'page'; entry: Page }
  | { kind: 'language'; entry: Language }
  | { kind: 'course'; entry: Course }
  | { kind: 'policy'; entry: Policy }
  | { kind: 'article'; entry: Article }
  | { kind: 'older news'; entry: Entry; number: number }
);

function placesOf(content: Content): Place[] {
  const { fixed, pages, courses, policies, news, events, stories, languages } = content;
  const list = fixed['news-and-events']!;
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
      indexable: entry.listed,
    })),
    // It has no breadcrumbs, since the page above it is in English.
    ...languages.map((entry): Place => ({
      kind: 'language',
      entry,
      href: entry.href,
      trail: [],
      indexable: true,
    })),
    ...courses.map((entry): Place => ({
      kind: 'course',
      entry,
      ...at(entry, index[entry.menu]),
      indexable: isDescribed(entry),
    })),
    ...policies.map((entry): Place => ({
      kind: 'policy',
      entry,
      ...at(entry, fixed['policies-and-resources']),
      indexable: true,
    })),
    ...[...news, ...events, ...stories].map((entry): Place => ({
      kind: 'article',
      entry,
      ...at(entry, entry.kind === 'story' ? fixed['about-us'] : list),
      indexable: true,
    })),
    ...newsPages(news)
      .slice(1)
      .map((_items, index): Place => {
        const number = index + 2;
        const [title, href] = [`Older news, page ${number}`, newsPageHref(list, number)];
        const entry = {
          ...list,
          title,
          href,
          summary: `${list.summary} Page ${number}.`,
          previous_hrefs: [],
        };
        return { kind: 'older news', entry, number, ...at(entry, list), indexable: true };
      }),
  ];
}

const known = new WeakMap<Content, Place[]>();

export function listPlaces(content: Content): Place[] {
  if (!known.has(content)) known.set(content, placesOf(content));
  return known.get(content)!;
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

/** Undefined for a place that is in English. */
export function languageOf(place?: Place): Language | undefined {
  return place?.kind === 'language' ? place.entry : undefined;
}

/** Each column of the footer: its fixed pages, then the pages that editors have added. */
export function footerColumns({ fixed, pages }: Content): [FooterColumn, Page[]][] {
  const pinned = (Object.keys(FIXED_PAGES) as FixedPageName[])
    .filter((name) => fixedPageRules(name)?.footer)
    .flatMap((name): Page | [] => fixed[name] ?? []);
  const inOrder = [...pinned, ...pages.filter((page) => !pinned.includes(page))];
  return FOOTER_COLUMNS.map((column) => [
    column,
    inOrder.filter(({ footer, listed }) => listed && footer === column),
  ]);
}
