/** The editor's front page, which lists and searches the content. */
import { WEBSITE_HREF } from '@/server/office/shell/hrefs';
import {
  isSettingUp,
  page,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import type { Editor } from '../editor';
import { FEES_HREF } from '../model/hrefs';
import { Contents, Picker } from './ContentLists';
import { editorRoute, type EditorRoute } from './shared/route';

const LONGEST_SEARCH = 100;

async function contents(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const { query, person } = request;
  // The shortcut for a fee once led to a list of courses.
  if (query.get('to') === 'fee') return redirect(FEES_HREF);
  const search = query.get('q')?.trim().slice(0, LONGEST_SEARCH);
  const [overview, byHand] = await Promise.all([
    editor.worker.ask('overview', editor.overlay, search),
    editor.waitingByHand(),
  ]);
  const changed = editor.changes.all().map(({ path }) => path);
  const props = {
    ...overview,
    search,
    changed,
    byHand,
    role: person.role,
    isBeforeLaunch: isSettingUp(request),
  };
  const task = query.get('to');
  return page('Website', task ? <Picker {...props} task={task} /> : <Contents {...props} />);
}

export const contentsRoutes: EditorRoute[] = [editorRoute('GET', WEBSITE_HREF, contents)];
