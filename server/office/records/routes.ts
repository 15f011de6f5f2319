import type { OfficeRoute } from '../shell/route';
import { allFormsRoutes } from './all-forms';
import { correctAnswersRoutes } from './correct-answers';
import { downloadRoutes } from './download';
import { joiningFormRoutes } from './joining-form';
import { junkRoutes } from './junk';
import { recordRoutes } from './record';
import { letterRoutes } from './send-letter';
import { textRoutes } from './send-text';
import { takeApplicationRoutes } from './take-application';
import { toDoRoutes } from './to-do';

/** The day's work: the lists of records, and the steps on one. */
export const recordsRoutes: OfficeRoute[] = [
  ...toDoRoutes,
  ...allFormsRoutes,
  ...downloadRoutes,
  ...junkRoutes,
  ...recordRoutes,
  ...letterRoutes,
  ...textRoutes,
  ...joiningFormRoutes,
  ...takeApplicationRoutes,
  ...correctAnswersRoutes,
];
