import type { OfficeRoute } from '../shell/route';
import { reportPageRoutes } from './report';

/** The funder's report. */
export const reportRoutes: OfficeRoute[] = [...reportPageRoutes];
