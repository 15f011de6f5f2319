/** Card payments that need a person, and cash and transfers recorded by hand. */
import type { ReactElement } from 'react';
import { DISMISSED_DAYS, METHODS, money, type Payment } from '@/server/store/payments';
import type { Submission } from '@/server/store/submissions';
import { ukTimeInShort } from '@/server/support/time';
import {
  get,
  post,
  RECORD,
  recordIn,
  RefusalNotice,
  StepButton,
  StepForm,
  stepPage,
  takeStep,
  typed,
} from '../records/acting';
import { filterQuery, readFilter } from '../records/filter';
import { SearchBox } from '../records/lists';
import { FormList, Name, recordHref, Rows, Typed } from '../records/person';
import { Button, Card, Choices, Field, Heading, PostForm } from '../shell/parts';
import {
  notFound,
  page,
  redirect,
  type OfficeRoute,
  type Outcome,
  type Visit,
} from '../shell/route';

const PAYMENTS = '/office/payments';

function paymentIn({ store, params }: Visit): Payment {
  const payment = store.payments.find(Number(params.id));
  if (!payment) throw notFound('This payment may have been erased.');
  return payment;
}

function About({ visit, payment }: { visit: Visit; payment: Payment }): ReactElement {
  const { pence, currency, method, payer, email, quoted, reference, doubt, settledAt, stripeId } =
    payment;
  const form = reference ? visit.store.find(reference) : undefined;
  const unmatched = quoted ? (
    <>
      It gave the reference <Typed>{quoted}</Typed>.
    </>
  ) : (
    'It gave no reference.'
  );
  return (
    <div>
      <p>
        <strong>{money(pence, currency)}</strong> {METHODS[method]}{' '}
        {form ? (
          <>
            for{' '}
            <a href={recordHref(form)}>
              <Name form={form} />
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
          settledAt && !form && 'Dismissed',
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

function allPayments(visit: Visit): Outcome {
  const { payments } = visit.store;
  const groups = { 'To check': payments.open(), Recent: payments.lastSettled(30) };
  const lead = visit.settings.stripeWebhookSecret
    ? 'Card payments arrive here by themselves. For cash or a transfer, open the person’s record.'
    : 'Stripe is not connected, so card payments do not arrive here. Record each payment on the person’s record.';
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
      {Object.entries(groups).map(([title, items]) => (
        <Rows key={title} title={title}>
          {items.map((payment) => (
            <li key={payment.id}>
              <About visit={visit} payment={payment} />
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
      ))}
    </>,
  );
}

/** Of those yet to pay: any with the payer's address, then their name, then all who were asked. */
function likelyPayers({ store }: Visit, { email, payer }: Payment): Submission[] {
  const texts = [email, payer, payer?.split(' ').at(-1)].filter((text) => typeof text === 'string');
  const filters = [...texts.map((text) => ({ text })), { stage: 'asked' as const }];
  const found = filters.flatMap((filter) =>
    store.lists
      .page({ ...filter, form: 'application' })
      .forms.filter(({ paidPence }) => paidPence === 0)
      .sort((a, b) => Number(b.stage === 'asked') - Number(a.stage === 'asked'))
      .slice(0, 5),
  );
  return [...new Map(found.map((form) => [form.id, form])).values()];
}

function matchPage(visit: Visit, refusal?: string): Outcome {
  const payment = paymentIn(visit);
  if (payment.reference && !refusal) return redirect(recordHref({ reference: payment.reference }));
  const { text } = readFilter(visit);
  const forms = text
    ? visit.store.lists.page({ text, form: 'application' }).forms
    : likelyPayers(visit, payment);
  const match = (form: Submission): ReactElement => (
    <div className="row contact">
      <StepButton form={form} to={`match/${payment.id}`}>
        It is theirs
        <span className="visually-hidden">
          : <Name form={form} />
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
        <About visit={visit} payment={payment} />
        <PostForm action={`${PAYMENTS}/${payment.id}`} role="search">
          <SearchBox value={text} />
        </PostForm>
      </Card>
      <section className="task">
        <h2>{forms.length === 0 ? 'Nobody found' : text ? 'Found' : 'It may be'}</h2>
        {forms.length > 0 && <FormList visit={visit} forms={forms} action={match} />}
      </section>
    </>,
  );
}

async function settle(visit: Visit, at: number | null): Promise<Outcome> {
  const { id, reference } = paymentIn(visit);
  await visit.receiver.write(({ payments }) => payments.settle(id, at));
  const done = reference
    ? 'Marked as dealt with.'
    : `Dismissed. No money has moved, and you can put it back for ${DISMISSED_DAYS} days.`;
  return redirect(PAYMENTS, at ? done : 'It is back on the list to check.');
}

const BY_HAND = { cash: 'Cash', transfer: 'Bank transfer', card: 'Card, taken some other way' };

function recordPage(visit: Visit, refusal?: string, error?: string): Outcome {
  const form = recordIn(visit);
  const deposit = visit.manifest.costs?.[form.answers.coursename ?? '']?.depositPence;
  const usual = deposit && form.paidPence === 0 ? money(deposit).slice(1) : '';
  const methods = Object.entries(BY_HAND).map(([value, label]) => ({ value, label }));
  const content = (
    <Card>
      <StepForm form={form} to="payment">
        {form.paidPence > 0 && <p>They have already paid {money(form.paidPence)}.</p>}
        <Field
          name="amount"
          label="Amount in pounds"
          inputMode="decimal"
          className="code"
          value={typed(visit, 'amount', usual)}
          error={error}
        />
        <Choices
          legend="How did they pay?"
          name="method"
          options={methods}
          chosen={[typed(visit, 'method', 'cash')]}
        />
        <Button look="main">Save the payment</Button>
      </StepForm>
    </Card>
  );
  return stepPage('Record a payment', form, content, { refusal, status: error ? 422 : 200 });
}

function recordPayment(visit: Visit): Outcome | Promise<Outcome> {
  const pounds = typed(visit, 'amount').replace(/[£\s]|,(?=\d{3})/g, '');
  const pence = /^\d{1,5}(\.\d\d?)?$/.test(pounds) ? Math.round(Number(pounds) * 100) : 0;
  if (!pence) return recordPage(visit, undefined, 'Enter an amount like 20 or 12.50');
  const method =
    (['transfer', 'card'] as const).find((name) => name === typed(visit, 'method')) ?? 'cash';
  return takeStep(visit, (steps, act) => steps.recordPayment(act, method, pence), recordPage);
}

export const paymentRoutes: OfficeRoute[] = [
  get(PAYMENTS, allPayments),
  get(`${PAYMENTS}/:id`, matchPage),
  post(`${PAYMENTS}/:id`, (visit) =>
    redirect(`${PAYMENTS}/${paymentIn(visit).id}?${filterQuery(visit)}`),
  ),
  post(`${PAYMENTS}/:id/settle`, (visit) => settle(visit, Date.now())),
  post(`${PAYMENTS}/:id/put-back`, (visit) => settle(visit, null)),
  post(`${RECORD}/match/:id`, (visit) =>
    takeStep(visit, (steps, act) => steps.matchPayment(act, paymentIn(visit).id), matchPage),
  ),
  get(`${RECORD}/payment`, recordPage),
  post(`${RECORD}/payment`, recordPayment),
];
