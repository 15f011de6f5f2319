import { classRoutes } from './classes/routes';
import { paymentRoutes } from './payments/routes';
import { privacyRoutes } from './privacy/routes';
import { recordsRoutes } from './records/routes';
import { reportRoutes } from './report/routes';
import type { OfficeRoute } from './shell/route';
import { signInRoutes } from './sign-in/routes';
import { staffRoutes } from './staff/routes';

/** The office's own addresses. The guards stand before these and the editor's alike. */
export const ROUTES: OfficeRoute[] = [
  ...signInRoutes,
  ...staffRoutes,
  ...recordsRoutes,
  ...classRoutes,
  ...paymentRoutes,
  ...reportRoutes,
  ...privacyRoutes,
];
