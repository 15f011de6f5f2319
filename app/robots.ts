import type { MetadataRoute } from 'next';
import { loadContent } from '@/lib/content/load';

export const dynamic = 'force-static';

/** Nothing is disallowed, since a crawler must fetch a page to see its `noindex`. */
export default async function robots(): Promise<MetadataRoute.Robots> {
  const { site } = await loadContent();
  return { rules: { userAgent: '*', allow: '/' }, sitemap: `${site.url}/sitemap.xml` };
}
