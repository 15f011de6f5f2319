/** The Website's front page, and its list of things to do. */
import { Contents, Picker, ToDo } from '@/components/office/website/Contents';
import { TO_DO_HREF, WEBSITE_HREF, type Overview } from '@/lib/model/editing';
import { overlayOf } from '@/server/editor/open-file';
import type { Website } from '@/server/editor/website';
import { page, type OfficeRoute, type Outcome, type Visit } from '../frame/route';
import { websiteRoute } from './publishing';

const LONGEST_SEARCH = 100;

function overviewOf(website: Website, search?: string): Promise<Overview> {
  return website.checker.ask('overview', overlayOf(website, website.changes.all()), search);
}

async function contents({ query, person }: Visit, website: Website): Promise<Outcome> {
  const search = query.get('q')?.trim().slice(0, LONGEST_SEARCH);
  const [overview, byHand] = await Promise.all([
    overviewOf(website, search),
    website.waitingByHand(),
  ]);
  const changed = website.changes.all().map(({ path }) => path);
  const props = { ...overview, search, changed, byHand, role: person.role };
  const job = query.get('to');
  return page('Website', job ? <Picker {...props} job={job} /> : <Contents {...props} />);
}

export const contentsRoutes: OfficeRoute[] = [
  websiteRoute('GET', WEBSITE_HREF, contents),
  websiteRoute('GET', TO_DO_HREF, async (_visit, website) =>
    page('To do on the website', <ToDo {...await overviewOf(website)} />),
  ),
];
