import { loadContent } from '@/lib/content/load';
import type { SiteManifest } from '@/lib/forms/settings';
import { classRecord } from '@/lib/model/applications';

export const dynamic = 'force-static';

export async function GET(): Promise<Response> {
  const { site, spellings, forms, today, classes, startedClasses } = await loadContent();
  return Response.json({
    url: site.url,
    charityNumber: site.charity_number,
    retentionDays: site.retention_days,
    spellings,
    forms,
    builtOn: today,
    classes: [...startedClasses, ...classes].map(classRecord),
  } satisfies SiteManifest);
}
