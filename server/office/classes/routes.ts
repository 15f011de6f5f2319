import type { OfficeRoute } from '../shell/route';
import { classListRoutes } from './class-lists';
import { messageClassRoutes } from './message-class';
import { moveClassRoutes } from './move-class';
import { oneClassRoutes } from './one-class';
import { outcomesRoutes } from './outcomes';
import { registerRoutes } from './register';

/** The classes and their people. */
export const classRoutes: OfficeRoute[] = [
  ...classListRoutes,
  ...oneClassRoutes,
  ...messageClassRoutes,
  ...registerRoutes,
  ...outcomesRoutes,
  ...moveClassRoutes,
];
