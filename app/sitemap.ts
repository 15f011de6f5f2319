import type { MetadataRoute } from 'next';
import { loadContent } from '@/lib/content/load';
import { listPlaces } from '@/lib/model/places';

export const dynamic = 'force-static';

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const content = await loadContent();
  // Next does not escape these for XML, and an encoded href has nothing that needs it.
  return listPlaces(content)
    .filter((place) => place.indexable)
    .map((place) => ({ url: content.site.url + place.href }));
}
