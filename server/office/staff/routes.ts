import type { OfficeRoute } from '../shell/route';
import { manageStaffRoutes } from './manage-staff';

/** The staff themselves. */
export const staffRoutes: OfficeRoute[] = [...manageStaffRoutes];
