/** The payments that staff must check, and matching one to a person. */
import type { ReactElement } from 'react';
import { paymentInWords, shortfallOf } from '@/server/enrolment/money';
import { stagesWhere } from '@/server/enrolment/stages';
import * as steps from '@/server/enrolment/steps';
import { DISMISSED_DAYS, type Payment } from '@/server/store/payments';
import type { Submission } from '@/server/store/submissions';
import { ukTimeInShort } from '@/server/support/time';
import { filterQuery, readFilter } from '../records/filter';
import { Name } from '../records/person';
import { RecordList } from '../records/RecordList';
import { SearchBox } from '../records/SearchBox';
import { RECORD, RefusalNotice, StepButton, submitStep } from '../records/steps';
import { recordHref } from '../shell/hrefs';
import { Button, Card, Heading, PostForm, Rows, Typed, WithReferences } from '../shell/parts';
import {
  get,
  notFound,
  page,
  post,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { PaymentTotals } from './PaymentTotals';

const PAYMENTS = '/office/payments';

function paymentIn({ store, params }: OfficeRequest): Payment {
  const payment = store.payments.find(Number(params.id));
  if (!payment) throw notFound('This payment may have been erased.');
  return payment;
}

function About({ request, payment }: { request: OfficeRequest; payment: Payment }): ReactElement {
  const { payer, email, quoted, reference, doubt, settledAt, stripeId } = payment;
  const record = reference ? request.store.submissions.find(reference) : undefined;
  const unmatched = quoted ? (
    <>
      It gave the reference{' '}
      <Typed>
        <WithReferences>{quoted}</WithReferences>
      </Typed>
      .
    </>
  ) : (
    'It gave no reference.'
  );
  return (
    <div>
      <p>
        <strong>{paymentInWords(payment)}</strong>{' '}
        {record ? (
          <>
            for{' '}
            <a href={recordHref(record)}>
              <Name record={record} />
            </a>
          </>
        ) : (
          <>
            from <Typed>{[payer, email].filter(Boolean).join(', ') || 'someone unnamed'}</Typed>
          </>
        )}
      </p>
      {!settledAt && <p>{doubt ?? unmatched}</p>}
      <p className="quiet">
        {[
          settledAt && !record && 'Dismissed',
          ukTimeInShort(payment.receivedAt),
          !settledAt && stripeId && `In Stripe: ${stripeId}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
    </div>
  );
}

function Settle({ payment: { id, reference, settledAt } }: { payment: Payment }): ReactElement {
  return (
    <PostForm action={`${PAYMENTS}/${id}/${settledAt ? 'put-back' : 'settle'}`}>
      <Button>{settledAt ? 'Put it back' : reference ? 'I have dealt with it' : 'Dismiss'}</Button>
    </PostForm>
  );
}

function allPayments(request: OfficeRequest): OfficeResponse {
  const { payments } = request.store;
  const groups = { 'To check': payments.open(), Recent: payments.lastSettled(30) };
  const lead = request.settings.stripeWebhookSecret
    ? 'Card payments arrive here by themselves. For cash or a transfer, open the person’s record.'
    : 'Stripe is not connected, so card payments do not arrive here. Record each payment on the person’s record.';
  const list = (title: keyof typeof groups): ReactElement => (
    <Rows title={title}>
      {groups[title].map((payment) => (
        <li key={payment.id}>
          <About request={request} payment={payment} />
          {(!payment.reference || payment.doubt) && (
            <div className="row contact">
              {!payment.reference && !payment.settledAt && (
                <Button href={`${PAYMENTS}/${payment.id}`}>Match to a person</Button>
              )}
              <Settle payment={payment} />
            </div>
          )}
        </li>
      ))}
    </Rows>
  );
  return page(
    'Payments',
    <>
      <Heading
        lead={lead}
        actions={<Button href="/office/forms?stage=asked">Who has not paid yet</Button>}
      >
        Payments
      </Heading>
      {groups['To check'].length === 0 && (
        <p className="all-clear">
          <strong>No payment needs checking.</strong>
        </p>
      )}
      {list('To check')}
      <PaymentTotals request={request} />
      {list('Recent')}
    </>,
  );
}

/** Suggests people who have not paid: by the payer's address, then their name, then all who were asked. */
function likelyPayers({ store }: OfficeRequest, { email, payer }: Payment): Submission[] {
  const texts = [email, payer, payer?.split(' ').at(-1)].filter((text) => typeof text === 'string');
  const asked = stagesWhere(({ letter }) => letter === 'deposit');
  const filters = [...texts.map((text) => ({ text })), ...asked.map((stage) => ({ stage }))];
  const found = filters.flatMap((filter) =>
    store.lists
      .page({ ...filter, form: 'application' })
      .records.filter((record) => record.paidPence === 0 || shortfallOf(record) > 0)
      .sort((a, b) => Number(asked.includes(b.stage)) - Number(asked.includes(a.stage)))
      .slice(0, 5),
  );
  return [...new Map(found.map((record) => [record.id, record])).values()];
}

function matchPage(request: OfficeRequest, refusal?: string): OfficeResponse {
  const payment = paymentIn(request);
  if (payment.reference && !refusal) return redirect(recordHref({ reference: payment.reference }));
  const { text } = readFilter(request);
  const records = text
    ? request.store.lists.page({ text, form: 'application' }).records
    : likelyPayers(request, payment);
  const match = (record: Submission): ReactElement => (
    <div className="row contact">
      <StepButton record={record} to={`match/${payment.id}`}>
        It is theirs
        <span className="visually-hidden">
          : <Name record={record} />
        </span>
      </StepButton>
    </div>
  );
  return page(
    'Match a payment',
    <>
      <Heading back={{ href: PAYMENTS, label: 'Payments' }}>Whose payment is this?</Heading>
      <RefusalNotice>{refusal}</RefusalNotice>
      <Card>
        <About request={request} payment={payment} />
        <PostForm action={`${PAYMENTS}/${payment.id}`} role="search">
          <SearchBox value={text} />
        </PostForm>
      </Card>
      <section className="task">
        <h2>{records.length === 0 ? 'Nobody found' : text ? 'Found' : 'It may be'}</h2>
        {records.length > 0 && <RecordList request={request} records={records} action={match} />}
      </section>
    </>,
  );
}

async function settle(request: OfficeRequest, at: number | null): Promise<OfficeResponse> {
  const { id, reference } = paymentIn(request);
  await request.receiver.write(({ payments }) => payments.settle(id, at));
  const done = reference
    ? 'Marked as dealt with.'
    : `Dismissed. No money has moved, and you can put it back for ${DISMISSED_DAYS} days.`;
  return redirect(PAYMENTS, at ? done : 'It is back on the list to check.');
}

export const checkPaymentsRoutes: OfficeRoute[] = [
  get(PAYMENTS, allPayments),
  get(`${PAYMENTS}/:id`, matchPage),
  post(`${PAYMENTS}/:id`, (request) =>
    redirect(`${PAYMENTS}/${paymentIn(request).id}?${filterQuery(request)}`),
  ),
  post(`${PAYMENTS}/:id/settle`, (request) => settle(request, Date.now())),
  post(`${PAYMENTS}/:id/put-back`, (request) => settle(request, null)),
  post(`${RECORD}/match/:id`, (request) =>
    submitStep(
      request,
      (store, act) => steps.matchPayment(store, act, paymentIn(request).id),
      matchPage,
    ),
  ),
];
