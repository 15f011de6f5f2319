import type { OfficeRoute } from '../shell/route';
import { classListRoutes } from './class-lists';
import { moveClassRoutes } from './move-class';

/** The classes and their people. */
export const classRoutes: OfficeRoute[] = [...classListRoutes, ...moveClassRoutes];
