/** The Website's front page, and its list of things to do. */
import { WEBSITE_HREF } from '@/server/office/shell/hrefs';
import { page, type Outcome, type Visit } from '@/server/office/shell/route';
import { overlayOf } from '../changes/open-file';
import type { Editor } from '../editor';
import { TO_DO_HREF } from '../model/hrefs';
import type { Overview } from '../model/overview';
import { Contents, Picker, ToDo } from './ContentLists';
import { editorRoute, type EditorRoute } from './route';

const LONGEST_SEARCH = 100;

function overviewOf(editor: Editor, search?: string): Promise<Overview> {
  return editor.worker.ask('overview', overlayOf(editor, editor.changes.all()), search);
}

async function contents({ query, person }: Visit, editor: Editor): Promise<Outcome> {
  const search = query.get('q')?.trim().slice(0, LONGEST_SEARCH);
  const [overview, byHand] = await Promise.all([
    overviewOf(editor, search),
    editor.waitingByHand(),
  ]);
  const changed = editor.changes.all().map(({ path }) => path);
  const props = { ...overview, search, changed, byHand, role: person.role };
  const job = query.get('to');
  return page('Website', job ? <Picker {...props} job={job} /> : <Contents {...props} />);
}

export const contentsRoutes: EditorRoute[] = [
  editorRoute('GET', WEBSITE_HREF, contents),
  editorRoute('GET', TO_DO_HREF, async (_visit, editor) =>
    page('To do on the website', <ToDo {...await overviewOf(editor)} />),
  ),
];
