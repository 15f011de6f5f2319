import { loadContent } from '@/lib/content/load';
import { manifestOf } from '@/lib/model/manifest';

export const dynamic = 'force-static';

export async function GET(): Promise<Response> {
  return Response.json(manifestOf(await loadContent()));
}
