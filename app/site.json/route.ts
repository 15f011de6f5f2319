import { loadContent } from '@/lib/content/load';
import { classRecord, costsOf } from '@/lib/model/applications';
import type { SiteManifest } from '@/lib/model/manifest';

export const dynamic = 'force-static';

export async function GET(): Promise<Response> {
  const { site, spellings, forms, today, classes, startedClasses, courses, messages, languages } =
    await loadContent();
  return Response.json({
    url: site.url,
    charityNumber: site.charity_number,
    retentionDays: site.retention_days,
    spellings,
    forms,
    builtOn: today,
    classes: [...startedClasses, ...classes].map(classRecord),
    costs: Object.fromEntries(courses.map((course) => [course.form_value, costsOf(course)])),
    emails: {
      deposit: messages['Deposit email'].text,
      place: messages['Place confirmed email'].text,
      payingWithNoLink: messages['Paying with no link'].text,
    },
    translations: languages.map(({ translation }) => translation),
  } satisfies SiteManifest);
}
