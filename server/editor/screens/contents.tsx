/** The Website's front page, and its list of things to do. */
import { WEBSITE_HREF } from '@/server/office/shell/hrefs';
import { page, type Outcome, type Visit } from '@/server/office/shell/route';
import { overlayOf } from '../drafts/open-file';
import type { Website } from '../editor';
import { TO_DO_HREF, type Overview } from '../model/editing';
import { Contents, Picker, ToDo } from './ContentLists';
import { websiteRoute, type EditorRoute } from './route';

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

export const contentsRoutes: EditorRoute[] = [
  websiteRoute('GET', WEBSITE_HREF, contents),
  websiteRoute('GET', TO_DO_HREF, async (_visit, website) =>
    page('To do on the website', <ToDo {...await overviewOf(website)} />),
  ),
];
