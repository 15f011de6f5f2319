import type { OfficeRoute } from '../shell/route';
import { answerRoutes } from './answers';
import { listDownload } from './download';
import { letterRoutes } from './letters';
import { listRoutes } from './lists';
import { recordRoutes } from './record';

/** The day's work. */
export const recordsRoutes: OfficeRoute[] = [
  ...listRoutes,
  ...recordRoutes,
  ...letterRoutes,
  ...answerRoutes,
  listDownload,
];
