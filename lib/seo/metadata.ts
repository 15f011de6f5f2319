import type { Metadata } from 'next';
import type { Content } from '@/lib/model/content';
import type { Place } from '@/lib/model/places';
import { sharingCardFor } from './sharing-cards';

function placeName(place: Place): string {
  return place.kind === 'course' ? place.entry.full_name : place.entry.title;
}

export function metadataFor(place: Place, content: Content): Metadata {
  const { site, fixed } = content;
  const name = place.href === fixed.home.href ? fixed.home.heading : placeName(place);
  const url = site.url + place.href;
  const card = sharingCardFor(place, content);
  return {
    title: `${name} | ${site.name}`,
    description: place.entry.summary,
    alternates: { canonical: url },
    robots: place.indexable ? undefined : { index: false },
    openGraph: {
      type: 'website',
      title: name,
      url,
      siteName: site.name,
      locale: 'en_GB',
      images: {
        url: `${site.url}/sharing/${encodeURIComponent(card.file)}`,
        width: 1200,
        height: 630,
        alt: `${card.label}: ${card.title}`,
      },
    },
  };
}
