import type { OfficeRoute } from '../shell/route';
import { signInAndOutRoutes } from './sign-in';

/** The only addresses that need no sign-in. */
export const signInRoutes: OfficeRoute[] = [...signInAndOutRoutes];
