/** Record a payment or a refund that was made in cash, by transfer or at a card machine. */
import type { ReactElement } from 'react';
import {
  depositOf,
  feeOf,
  isMoneyUndecided,
  money,
  owedBy,
  readAmount,
  shortfallOf,
} from '@/server/enrolment/money';
import { isInClassThatIsOff } from '@/server/enrolment/places';
import { STAGES } from '@/server/enrolment/stages';
import * as steps from '@/server/enrolment/steps';
import type { PaymentMethod } from '@/server/store/payments';
import {
  JustRecorded,
  RECORD,
  recordIn,
  StepButton,
  StepForm,
  stepPage,
  submitStep,
} from '../records/steps';
import { Button, Card, Choices, Field, Notice } from '../shell/parts';
import {
  get,
  post,
  posted,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';

const BY_HAND = { cash: 'Cash', transfer: 'Bank transfer', card: 'Card, taken some other way' };

interface FieldsProps {
  request: OfficeRequest;
  /** In pence. */
  usual: number;
  legend: string;
  methods: Record<PaymentMethod, string>;
  method?: PaymentMethod;
  error?: string;
}

function AmountAndMethod({
  request,
  usual,
  legend,
  methods,
  method = 'cash',
  error,
}: FieldsProps): ReactElement {
  return (
    <>
      <Field
        name="amount"
        label="Amount in pounds"
        inputMode="decimal"
        className="code"
        value={posted(request, 'amount', usual > 0 ? money(usual).slice(1) : '')}
        error={error}
      />
      <Choices
        legend={legend}
        name="method"
        options={Object.entries(methods).map(([value, label]) => ({ value, label }))}
        chosen={[posted(request, 'method', method)]}
      />
    </>
  );
}

function paymentFormPage(request: OfficeRequest, refusal?: string, error?: string): OfficeResponse {
  const record = recordIn(request);
  const deposit =
    record.paidPence === 0 && !record.isWaived ? depositOf(record) : shortfallOf(record);
  const content = (
    <Card>
      <StepForm record={record} to="payment">
        {record.paidPence > 0 && (
          <p>They have already paid {money(record.paidPence)}. This is added to that.</p>
        )}
        <AmountAndMethod
          request={request}
          usual={deposit || owedBy(record)}
          legend="How did they pay?"
          methods={BY_HAND}
          error={error}
        />
        <Button look="main">Save the payment</Button>
      </StepForm>
    </Card>
  );
  return stepPage('Record a payment', record, content, { refusal, status: error ? 422 : 200 });
}

function refundPage(request: OfficeRequest, refusal?: string, error?: string): OfficeResponse {
  const record = recordIn(request);
  const { paidPence } = record;
  const fee = feeOf(record);
  const payments = request.store.payments.of(record.id);
  const hasOverpaid = !STAGES[record.stage].isClosed && fee !== undefined && paidPence > fee;
  const content =
    paidPence === 0 ? (
      <Notice>There is no money on this record to refund.</Notice>
    ) : (
      <>
        <JustRecorded
          request={request}
          record={record}
          isStep={({ paymentId }) =>
            payments.some(({ id, pence }) => id === paymentId && pence < 0)
          }
        />
        {isInClassThatIsOff(record) && !STAGES[record.stage].isClosed && (
          <Notice tone="warning">
            If they are not moving to another class, mark them as withdrawn too.
          </Notice>
        )}
        <Card>
          <StepForm record={record} to="refund">
            <p>
              They have paid {money(paidPence)}. <strong>This moves no money.</strong> Give it back
              in Stripe, at the bank or in cash, then record it here.
            </p>
            <AmountAndMethod
              request={request}
              usual={hasOverpaid ? paidPence - fee : paidPence}
              legend="How was it given back?"
              methods={{ ...BY_HAND, card: 'To their card' }}
              method={payments[0]?.method}
              error={error}
            />
            <Button look="main">Save the refund</Button>
          </StepForm>
        </Card>
        {isMoneyUndecided(record) && (
          <StepButton record={record} to="step" hidden={{ do: 'keep' }}>
            Keep the {money(paidPence)} instead
          </StepButton>
        )}
      </>
    );
  return stepPage('Record a refund', record, content, { refusal, status: error ? 422 : 200 });
}

function routesFor(
  name: string,
  show: typeof refundPage,
  step: typeof steps.recordPayment,
): OfficeRoute[] {
  function save(request: OfficeRequest): OfficeResponse | Promise<OfficeResponse> {
    const pence = readAmount(posted(request, 'amount'));
    if (!pence) return show(request, undefined, 'Enter an amount like 20 or 12.50');
    const method =
      (['transfer', 'card'] as const).find((each) => each === posted(request, 'method')) ?? 'cash';
    return submitStep(request, (store, act) => step(store, act, method, pence), show);
  }
  return [get(`${RECORD}/${name}`, show), post(`${RECORD}/${name}`, save)];
}

export const recordPaymentRoutes: OfficeRoute[] = [
  ...routesFor('payment', paymentFormPage, steps.recordPayment),
  ...routesFor('refund', refundPage, steps.recordRefund),
];
