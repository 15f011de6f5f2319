import type { OfficeRoute } from '../frame/route';
import { answerRoutes } from './answers';
import { classRoutes } from './classes';
import { letterRoutes } from './letters';
import { listRoutes } from './lists';
import { paymentRoutes } from './payments';
import { recordRoutes } from './record';

/** The day's work. */
export const workRoutes: OfficeRoute[] = [
  ...listRoutes,
  ...recordRoutes,
  ...letterRoutes,
  ...answerRoutes,
  ...classRoutes,
  ...paymentRoutes,
];
