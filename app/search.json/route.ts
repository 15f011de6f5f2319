import { loadContent } from '@/lib/content/load';
import { indexEntries } from '@/lib/search/entries';
import { searchRecords } from '@/lib/search/records';

export const dynamic = 'force-static';

export async function GET(): Promise<Response> {
  return Response.json(indexEntries(searchRecords(await loadContent())));
}
