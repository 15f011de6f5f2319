import type { OfficeRoute } from '../shell/route';
import { checkPaymentsRoutes } from './check-payments';
import { recordPaymentRoutes } from './record-payment';

/** Money that has come in. */
export const paymentRoutes: OfficeRoute[] = [...checkPaymentsRoutes, ...recordPaymentRoutes];
