/** A record's fee, what is paid and what is owed. */
import type { ReactElement } from 'react';
import { feeOf, isMoneyUndecided, money, owedBy, paymentInWords } from '@/server/enrolment/money';
import { STAGES } from '@/server/enrolment/stages';
import type { Submission } from '@/server/store/submissions';
import { ukTimeInShort } from '@/server/support/time';
import { Card, Facts, Typed } from '../shell/parts';
import type { OfficeRequest } from '../shell/route';
import { RecordButton } from './record-form';

/** What they owe, or have paid beyond their fee. It is empty if the fee is not known. */
export function balanceInWords(record: Submission): string {
  const fee = feeOf(record);
  if (fee === undefined || STAGES[record.stage].isClosed) return '';
  if (record.paidPence > fee) return `${money(record.paidPence - fee)} overpaid`;
  return owedBy(record) > 0 ? money(owedBy(record)) : 'Nothing';
}

function feeInWords(record: Submission): string {
  const [own, usual] = [feeOf(record), record.course?.feePence];
  if (own === undefined) return 'Not set';
  const words = own === 0 ? 'None' : money(own);
  return usual === undefined || usual === own
    ? words
    : `${words} (the website says ${money(usual)})`;
}

export function Money({
  request: { store },
  record,
}: {
  request: OfficeRequest;
  record: Submission;
}): ReactElement | null {
  if (record.form !== 'application') return null;
  const payments = store.payments.of(record.id);
  const facts: [string, string][] = [
    ['Fee', feeInWords(record)],
    ['Paid', record.paidPence > 0 ? money(record.paidPence) : 'Nothing'],
    [
      record.paidPence > (feeOf(record) ?? Infinity) ? 'To give back' : 'Owed',
      balanceInWords(record),
    ],
  ];
  return (
    <Card title="Money">
      <Facts facts={facts.filter(([, value]) => value)} />
      {payments.length > 0 && (
        <ul className="plain-list ledger">
          {payments.map((payment) => (
            <li key={payment.id}>
              <p>
                <strong>{paymentInWords(payment)}</strong>
                {payment.payer && (
                  <>
                    , from <Typed>{payment.payer}</Typed>
                  </>
                )}
              </p>
              <p className="quiet">{ukTimeInShort(payment.receivedAt)}</p>
            </li>
          ))}
        </ul>
      )}
      <div className="row screen-only">
        {!STAGES[record.stage].isClosed && (
          <RecordButton record={record} value="fee">
            {feeOf(record) === undefined ? 'Set their fee' : 'Reduce or waive the fee'}
          </RecordButton>
        )}
        {record.paidPence > 0 && (
          <RecordButton record={record} value="refund">
            Record a refund
          </RecordButton>
        )}
        {isMoneyUndecided(record) && (
          <RecordButton record={record} value="keep">
            Keep the money
          </RecordButton>
        )}
      </div>
    </Card>
  );
}
