import { loadContent } from '@/lib/content/load';
import { atomFeed } from '@/lib/seo/feed';

export const dynamic = 'force-static';

export async function GET(): Promise<Response> {
  const headers = { 'content-type': 'application/atom+xml; charset=utf-8' };
  return new Response(atomFeed(await loadContent()), { headers });
}
