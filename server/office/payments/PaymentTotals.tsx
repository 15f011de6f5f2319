/** What came in and what was refunded, between any two dates. */
import type { ReactElement } from 'react';
import { dayOf } from '@/lib/model/dates';
import { groupBy } from '@/lib/model/entries';
import { money } from '@/server/enrolment/money';
import type { PaymentMethod, PaymentTotal } from '@/server/store/payments';
import { periodIn, rangeOf } from '../report/periods';
import { Button, Field, Notice, Table } from '../shell/parts';
import type { OfficeRequest } from '../shell/route';

const METHOD_NAMES: Record<PaymentMethod, string> = {
  card: 'Card',
  cash: 'Cash',
  transfer: 'Bank transfer',
};

function rowOf(label: string, totals: PaymentTotal[]): string[] {
  const sum = (name: 'received' | 'refunded'): number =>
    totals.reduce((all, total) => all + total[name], 0);
  const amounts = [sum('received'), sum('refunded'), sum('received') - sum('refunded')];
  return [label, ...amounts.map((pence) => money(pence, totals[0]?.currency))];
}

export function PaymentTotals({
  request: { query, store },
}: {
  request: OfficeRequest;
}): ReactElement {
  const { error, ...period } = periodIn(query);
  const totals = error ? [] : store.payments.totals(...rangeOf(period));
  const inPounds = totals.filter(({ currency }) => currency === 'GBP');
  const matched = inPounds.filter(({ isMatched }) => isMatched);
  const unmatched = inPounds.filter(({ isMatched }) => !isMatched);
  const foreign = groupBy(
    totals.filter(({ currency }) => currency !== 'GBP'),
    ({ currency }) => currency,
  );
  const rows = [
    ...groupBy(matched, ({ method }) => method).map(([method, own]) =>
      rowOf(METHOD_NAMES[method], own),
    ),
    ...(unmatched.length > 0 ? [rowOf('Not matched to anyone', unmatched)] : []),
    rowOf('Total', inPounds),
    ...foreign.map(([currency, own]) => rowOf(`Also, in ${currency}`, own)),
  ];
  return (
    <section id="totals" className="task">
      <h2>Totals</h2>
      <form action="/office/payments#totals" className="field-row dates screen-only">
        <Field name="from" label="From" type="date" value={period.from} />
        <Field name="to" label="To" type="date" value={period.to} />
        <Button>Show</Button>
      </form>
      {error ? (
        <Notice tone="bad">{error}</Notice>
      ) : (
        <>
          <Table caption="Totals" columns={['How', 'Received', 'Refunded', 'Kept']} rows={rows} />
          <p className="quiet">
            {dayOf(period.from).text} to {dayOf(period.to).text}, by the day that each was recorded.
            Payments that were dismissed, and those of people who have been erased, are left out.
          </p>
        </>
      )}
    </section>
  );
}
