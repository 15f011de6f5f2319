import type { Metadata } from 'next';
import type { Content } from '@/lib/model/content';
import { isDescribed, type Course, type Subject } from '@/lib/model/courses';
import type { Picture } from '@/lib/model/entries';
import { comingEvents } from '@/lib/model/news';
import { languageOf, type Place } from '@/lib/model/places';
import { ENGLISH } from '@/lib/model/writing';
import { FEED_HREF } from '@/lib/routes/addresses';

function placeName(place: Place): string {
  if (place.kind === 'language') return place.entry.heading;
  if (place.kind === 'article' && place.entry.kind === 'event')
    return `${place.entry.title}, ${place.entry.date.text}`;
  return place.kind === 'course' ? place.entry.full_name : place.entry.title;
}

function offersFeed({ href }: Place, { fixed, news, events }: Content): boolean {
  const isFront = href === fixed.home.href || href === fixed['news-and-events']?.href;
  return isFront && news.length + comingEvents(events).length > 0;
}

/** The welcome pages are translations of one another. No English page says the same. */
function translationsOf({ kind }: Place, { languages, site }: Content): Record<string, string> {
  const others = kind === 'language' && languages.length > 1 ? languages : [];
  return Object.fromEntries(
    others.map(({ translation, href }) => [translation.code, site.url + href]),
  );
}

/** As `ar_EG`: sharing needs a country too, so it takes the likeliest. */
function sharingLocale(place: Place): string {
  const { language, region } = new Intl.Locale(
    languageOf(place)?.translation.code ?? ENGLISH,
  ).maximize();
  return [language, region].filter(Boolean).join('_');
}

export function metadataFor(place: Place, content: Content): Metadata {
  const { site, fixed } = content;
  const name = place.href === fixed.home.href ? fixed.home.heading : placeName(place);
  const url = site.url + place.href;
  const card = sharingCardFor(place, content);
  return {
    title: `${name} | ${site.name}`,
    description: place.entry.summary,
    alternates: {
      canonical: url,
      languages: translationsOf(place, content),
      types: offersFeed(place, content) ? { 'application/atom+xml': FEED_HREF } : undefined,
    },
    robots: place.indexable ? undefined : { index: false },
    openGraph: {
      type: 'website',
      title: name,
      url,
      siteName: site.name,
      locale: sharingLocale(place),
      images: {
        url: `${site.url}/sharing/${encodeURIComponent(card.file)}`,
        width: 1200,
        height: 630,
        alt: `${card.label}: ${card.title}`,
      },
    },
  };
}

/** What goes on one sharing picture. */
export interface SharingCard {
  /** Its name in /sharing. */
  file: string;
  title: string;
  label: string;
  subject: Subject;
  illustration: Picture;
}

function courseCard(course: Course): SharingCard {
  return {
    file: `${course.menu.toLowerCase()}-${course.file_name}.png`,
    title: course.full_name,
    label: `${course.kind.replace(/^./, (first) => first.toUpperCase())}, ${course.duration.text}`,
    subject: course.subject,
    illustration: course.picture,
  };
}

function siteCard({ fixed, illustrations }: Content): SharingCard {
  return {
    file: 'site.png',
    title: fixed.home.heading,
    label: 'Courses and community projects',
    subject: 'digital skills',
    illustration: fixed.home.picture ?? illustrations['digital skills'],
  };
}

/** A course has its own card. Every other page shares the site's. */
export function sharingCardFor(place: Place, content: Content): SharingCard {
  return place.kind === 'course' && place.indexable ? courseCard(place.entry) : siteCard(content);
}

export function sharingCards(content: Content): SharingCard[] {
  const ready = content.courses.filter(isDescribed);
  return [siteCard(content), ...ready.map(courseCard)];
}
