/** Record a payment that was made in cash, by transfer or at a card machine. */
import { depositOf, money, readAmount, shortfallOf } from '@/server/enrolment/money';
import * as steps from '@/server/enrolment/steps';
import { RECORD, recordIn, StepForm, stepPage, submitStep } from '../records/steps';
import { Button, Card, Choices, Field } from '../shell/parts';
import {
  get,
  post,
  posted,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';

const BY_HAND = { cash: 'Cash', transfer: 'Bank transfer', card: 'Card, taken some other way' };

function paymentFormPage(request: OfficeRequest, refusal?: string, error?: string): OfficeResponse {
  const record = recordIn(request);
  const due = record.paidPence === 0 ? depositOf(record) : shortfallOf(record);
  const usual = due > 0 ? money(due).slice(1) : '';
  const methods = Object.entries(BY_HAND).map(([value, label]) => ({ value, label }));
  const content = (
    <Card>
      <StepForm record={record} to="payment">
        {record.paidPence > 0 && (
          <p>They have already paid {money(record.paidPence)}. This is added to that.</p>
        )}
        <Field
          name="amount"
          label="Amount in pounds"
          inputMode="decimal"
          className="code"
          value={posted(request, 'amount', usual)}
          error={error}
        />
        <Choices
          legend="How did they pay?"
          name="method"
          options={methods}
          chosen={[posted(request, 'method', 'cash')]}
        />
        <Button look="main">Save the payment</Button>
      </StepForm>
    </Card>
  );
  return stepPage('Record a payment', record, content, { refusal, status: error ? 422 : 200 });
}

function recordPayment(request: OfficeRequest): OfficeResponse | Promise<OfficeResponse> {
  const pence = readAmount(posted(request, 'amount'));
  if (!pence) return paymentFormPage(request, undefined, 'Enter an amount like 20 or 12.50');
  const method =
    (['transfer', 'card'] as const).find((name) => name === posted(request, 'method')) ?? 'cash';
  return submitStep(
    request,
    (store, act) => steps.recordPayment(store, act, method, pence),
    paymentFormPage,
  );
}

export const recordPaymentRoutes: OfficeRoute[] = [
  get(`${RECORD}/payment`, paymentFormPage),
  post(`${RECORD}/payment`, recordPayment),
];
