import { loadContent } from '@/lib/content/load';
import type { SiteManifest } from '@/lib/forms/settings';

export const dynamic = 'force-static';

export async function GET(): Promise<Response> {
  const { site, spellings, forms } = await loadContent();
  return Response.json({
    url: site.url,
    charityNumber: site.charity_number,
    retentionDays: site.retention_days,
    spellings,
    forms,
  } satisfies SiteManifest);
}
