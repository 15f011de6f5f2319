import type { OfficeRoute } from '../shell/route';
import { copyRoutes } from './copy';
import { eraseRoutes } from './erase';
import { findPersonRoutes } from './find-person';

/** A person's right to a copy of what is held on them, and to have it erased. */
export const privacyRoutes: OfficeRoute[] = [...findPersonRoutes, ...copyRoutes, ...eraseRoutes];
