import type { OfficeRoute } from '../shell/route';
import { checkPaymentsRoutes } from './check-payments';
import { recordPaymentRoutes } from './record-payment';
import { setFeeRoutes } from './set-fee';

/** Fees, payments and refunds. */
export const paymentRoutes: OfficeRoute[] = [
  ...checkPaymentsRoutes,
  ...recordPaymentRoutes,
  ...setFeeRoutes,
];
