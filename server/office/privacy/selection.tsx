/** The records and payments that staff have ticked as being one person’s. */
import type { ReactElement } from 'react';
import type { Payment } from '@/server/store/payments';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { WithReferences } from '../shell/parts';
import { OfficeError } from '../shell/route';
import { formSummary, paymentSummary, type Summary } from './held';

export const PEOPLE = '/office/people';
export const BACK = { href: PEOPLE, label: 'Copy or erase' };
export const MOST_AT_ONCE = 100;

export interface Selection {
  records: Submission[];
  payments: Payment[];
}

export function summaries(store: Store, { records, payments }: Selection): Summary[] {
  return [...records.map((record) => formSummary(store, record)), ...payments.map(paymentSummary)];
}

/** An application and the form that it was made from are one person's, so either brings the other. */
export function chosenIn(store: Store, fields: URLSearchParams): Selection {
  const all = (name: string): string[] => [...new Set(fields.getAll(name))].slice(0, MOST_AT_ONCE);
  const ticked = all('form').flatMap((reference) => store.submissions.find(reference) ?? []);
  const records = store.submissions.withLinked(ticked);
  const payments = all('payment')
    .flatMap((id) => store.payments.find(Number(id)) ?? [])
    .filter(({ reference }) => !reference);
  if (records.length + payments.length > 0) return { records, payments };
  throw fields.has('form') || fields.has('payment')
    ? new OfficeError(404, 'Those records are not here', 'They may have been erased already.')
    : new OfficeError(422, 'Nothing was ticked', 'Go back, and tick at least one record.');
}

export function Described({ label, details }: Summary): ReactElement {
  return (
    <span>
      <strong>{label}</strong>
      {details.map((line, index) => (
        <span key={index} className="quiet">
          <WithReferences>{line}</WithReferences>
        </span>
      ))}
    </span>
  );
}
