/** The editor's front page, which lists and searches the content. */
import { WEBSITE_HREF } from '@/server/office/shell/hrefs';
import { page, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import { overlayOf } from '../changes/open-file';
import type { Editor } from '../editor';
import { Contents, Picker } from './ContentLists';
import { editorRoute, type EditorRoute } from './shared/route';

const LONGEST_SEARCH = 100;

async function contents({ query, person }: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const search = query.get('q')?.trim().slice(0, LONGEST_SEARCH);
  const [overview, byHand] = await Promise.all([
    editor.worker.ask('overview', overlayOf(editor.changes, editor.changes.all()), search),
    editor.waitingByHand(),
  ]);
  const changed = editor.changes.all().map(({ path }) => path);
  const props = { ...overview, search, changed, byHand, role: person.role };
  const task = query.get('to');
  return page('Website', task ? <Picker {...props} task={task} /> : <Contents {...props} />);
}

export const contentsRoutes: EditorRoute[] = [editorRoute('GET', WEBSITE_HREF, contents)];
