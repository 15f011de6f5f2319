/** Reduce or waive one person's fee, with a reason. */
import { tidyLine } from '@/lib/forms/tidy';
import { feeOf, money, readAmount } from '@/server/enrolment/money';
import { setFee } from '@/server/enrolment/steps';
import { RECORD, recordIn, StepForm, stepPage, submitStep } from '../records/steps';
import { Button, Card, Field } from '../shell/parts';
import {
  get,
  post,
  posted,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';

const LONGEST_REASON = 200;

function feePage(
  request: OfficeRequest,
  refusal?: string,
  errors: { amount?: string; reason?: string } = {},
): OfficeResponse {
  const record = recordIn(request);
  const fee = feeOf(record);
  const content = (
    <Card>
      <StepForm record={record} to="fee">
        <p>
          {fee === undefined ? 'Their fee is not set.' : `Their fee is ${money(fee)}.`} This changes
          it for them alone, and does not tell them.
        </p>
        <Field
          name="amount"
          label="Their new fee, in pounds"
          hint="Put 0 to waive it."
          inputMode="decimal"
          className="code"
          value={posted(request, 'amount')}
          error={errors.amount}
        />
        <Field
          name="reason"
          label="Reason"
          hint="It goes in their history, which they have the right to see."
          maxLength={LONGEST_REASON}
          dir="auto"
          value={posted(request, 'reason')}
          error={errors.reason}
        />
        <Button look="main">Save the fee</Button>
      </StepForm>
    </Card>
  );
  return stepPage('Change their fee', record, content, {
    refusal,
    status: errors.amount || errors.reason ? 422 : 200,
  });
}

function saveFee(request: OfficeRequest): OfficeResponse | Promise<OfficeResponse> {
  const record = recordIn(request);
  const pence = readAmount(posted(request, 'amount'));
  const reason = tidyLine(posted(request, 'reason'));
  const most = Math.max(record.course?.feePence ?? Infinity, feeOf(record) ?? 0);
  const errors = {
    ...(pence === undefined && { amount: 'Enter an amount like 150, or 0' }),
    ...((pence ?? 0) > most && { amount: `That is more than the full fee of ${money(most)}` }),
    ...((!reason || reason.length > LONGEST_REASON) && {
      reason: 'Give the reason, in a few words',
    }),
  };
  if (Object.keys(errors).length > 0) return feePage(request, undefined, errors);
  return submitStep(request, (store, act) => setFee(store, act, pence!, reason), feePage);
}

export const setFeeRoutes: OfficeRoute[] = [
  get(`${RECORD}/fee`, feePage),
  post(`${RECORD}/fee`, saveFee),
];
