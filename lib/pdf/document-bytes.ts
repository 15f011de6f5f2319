import type { Content } from '@/lib/content/model';
import type { Place } from '@/lib/places';
import { documentHref, FEES_DOCUMENT } from '@/lib/routes/addresses';
import { renderDocument } from './documents';

function documentsOn({ kind, entry }: Place, { policies, fixed }: Content): string[] {
  if (kind === 'policy') return [entry.file_name];
  if (entry.href === fixed['policies-and-resources'].href)
    return policies.map((policy) => policy.file_name);
  const offersFees = [fixed['how-to-enrol'].href, fixed['course-list-and-fees'].href];
  return offersFees.includes(entry.href) ? [FEES_DOCUMENT] : [];
}

/** The size of each PDF that a page offers, by its href. Making the rest would slow the preview. */
export async function documentBytes(
  content: Content,
  place: Place,
): Promise<Record<string, number>> {
  const sizes = documentsOn(place, content).map(async (name) => [
    documentHref(name),
    (await renderDocument(content, name)).length,
  ]);
  return Object.fromEntries(await Promise.all(sizes));
}
