import { signInRoutes } from './access/sign-in-routes';
import { staffRoutes } from './access/staff-routes';
import type { OfficeRoute } from './frame/route';
import { reportRoutes } from './report/report-routes';
import { listDownload } from './rights/list-download';
import { rightsRoutes } from './rights/rights-routes';
import { contentsRoutes } from './website/contents';
import { fileRoutes } from './website/file';
import { fileActionRoutes } from './website/file-actions';
import { historyRoutes } from './website/history';
import { uploadRoute } from './website/upload';
import { waitingRoutes } from './website/waiting';
import { workRoutes } from './work/routes';

/** Every address in the office. There is no other way to add one, so none can miss the guards. */
export const ROUTES: OfficeRoute[] = [
  ...signInRoutes,
  ...staffRoutes,
  ...workRoutes,
  ...reportRoutes,
  ...rightsRoutes,
  listDownload,
  ...contentsRoutes,
  ...fileRoutes,
  ...fileActionRoutes,
  uploadRoute,
  ...historyRoutes,
  ...waitingRoutes,
];
