import { Heading } from '../office/shell/parts';
import {
  OfficeError,
  page,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../office/shell/route';
import { CommandError } from '../support/reporting';
import type { Editor } from './editor';
import { OutsideContent } from './files/content-folder';
import { toFailure } from './publishing/failure';
import { addFileRoutes } from './screens/add-file';
import { adoptRoutes } from './screens/adopt';
import { confirmRoutes } from './screens/confirm';
import { contentsRoutes } from './screens/contents';
import { discardRoutes } from './screens/discard';
import { editClassRoutes } from './screens/edit-class';
import { editFileRoutes } from './screens/edit-file';
import { feesRoutes } from './screens/fees';
import { followPublishingRoutes } from './screens/follow-publishing';
import { historyRoutes } from './screens/history';
import { launchRoutes } from './screens/launch';
import { testMailRoutes } from './screens/launch-services';
import { picturesRoutes } from './screens/pictures';
import { removeFileRoutes } from './screens/remove-file';
import { renameFileRoutes } from './screens/rename-file';
import { replaceDrawingRoutes } from './screens/replace-drawing';
import { restoreRoutes } from './screens/restore';
import { scriptRoutes } from './screens/scripts';
import { setAsideRoutes, withSetAsideNotices } from './screens/set-aside';
import type { EditorRoute } from './screens/shared/route';
import { toDoRoutes } from './screens/to-do';
import { uploadRoutes } from './screens/upload';
import { waitingRoutes } from './screens/waiting';
import { InvalidInput } from './worker/client';

const ROUTES: EditorRoute[] = [
  ...contentsRoutes,
  ...toDoRoutes,
  ...launchRoutes,
  ...testMailRoutes,
  ...feesRoutes,
  ...editClassRoutes,
  ...adoptRoutes,
  ...confirmRoutes,
  ...picturesRoutes,
  ...replaceDrawingRoutes,
  ...scriptRoutes,
  ...editFileRoutes,
  ...addFileRoutes,
  ...renameFileRoutes,
  ...removeFileRoutes,
  ...uploadRoutes,
  ...waitingRoutes,
  ...discardRoutes,
  ...setAsideRoutes,
  ...followPublishingRoutes,
  ...historyRoutes,
  ...restoreRoutes,
];

async function respond(
  route: EditorRoute,
  request: OfficeRequest,
  editor?: Editor,
): Promise<OfficeResponse> {
  if (!editor) {
    const lead =
      'This is a packed release, which cannot build the website. Editing needs a clone of the ' +
      'project. Whoever looks after the website will find the steps in docs/deploying.md.';
    const heading = 'The website cannot be edited here';
    return page(heading, <Heading lead={lead}>{heading}</Heading>);
  }
  try {
    return withSetAsideNotices(request, editor, await route.handle(request, editor));
  } catch (error) {
    if (error instanceof InvalidInput)
      throw new OfficeError(422, 'That cannot be done', error.message);
    const isKnown = error instanceof CommandError || error instanceof OutsideContent;
    if (!isKnown && !(error as NodeJS.ErrnoException).syscall) throw error;
    const { cause, detail } = toFailure(error, 'The website’s files could not be read or changed.');
    request.log(`The website’s files: ${detail ?? cause}`);
    throw new OfficeError(503, 'That did not work', cause);
  }
}

/** The editor's addresses, for the office to guard and serve. A packed release has no editor. */
export function editorRoutes(editor: Editor | undefined): OfficeRoute[] {
  return ROUTES.map((route) => ({
    ...route,
    who: 'staff',
    handle: (request: OfficeRequest) => respond(route, request, editor),
  }));
}
