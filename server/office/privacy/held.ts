/** All that is held in a record or a payment, in words that its owner can read. */
import { dayOf, today } from '@/lib/model/dates';
import {
  FORM_TITLES,
  MAIL_TITLES,
  mailInWords,
  OUTCOMES,
  questionsOf,
  whoAndWhat,
} from '@/server/enrolment/describe';
import { givenInWords } from '@/server/enrolment/help';
import { feeOf, money, paymentInWords } from '@/server/enrolment/money';
import { STAGES } from '@/server/enrolment/stages';
import { outdatedDetails } from '@/server/enrolment/told';
import type { Payment } from '@/server/store/payments';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { plural } from '@/server/support/reporting';
import { ukTimeInShort } from '@/server/support/time';

/** A form or a payment, with enough to tell whose it is. */
export interface Summary {
  name: 'form' | 'payment';
  value: string;
  label: string;
  details: string[];
}

export interface Held {
  title: string;
  parts: { title: string; facts: [string, string][] }[];
}

type Fact = [string, string];

function lines(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join('\n');
}

function paymentFact(payment: Payment): Fact {
  const { payer, email, quoted, stripeId, doubt } = payment;
  return [
    ukTimeInShort(payment.receivedAt),
    lines(
      paymentInWords(payment),
      payer,
      email,
      quoted && `Reference given: ${quoted}`,
      stripeId && `Stripe’s number for it: ${stripeId}`,
      doubt,
    ),
  ];
}

export function heldInForm(store: Store, record: Submission): Held {
  const { id, form, reference, answers, earlier, source, owner, spam } = record;
  const fields = [...questionsOf(record), { name: 'class', label: 'Class' }];
  const inWords = (name: string, answer = ''): string =>
    (name === 'class' && store.catalogue.findClass(answer)?.label) || answer;
  const fee = feeOf(record);
  const about: Fact[] = [
    ['Received', `${ukTimeInShort(record.receivedAt)} (${source})`],
    ['Stage', lines(STAGES[record.stage].label, spam && 'Marked as possible spam')],
    ['Looked after by', owner ?? ''],
    ['ID seen', record.isIdSeen ? 'Yes' : ''],
    ['Help', (record.isGiven && givenInWords(record)) || ''],
    ['Fee', fee === undefined ? '' : money(fee)],
    ['Outcome', record.outcome ? OUTCOMES[record.outcome] : ''],
    [
      'Still to be texted',
      record.textDue ? (record.textDue.words ?? 'A message about the class') : '',
    ],
  ];
  const given = fields.map(({ name, label }): Fact => [label, inWords(name, answers[name])]);
  const told: Fact = ['Class, as last told', outdatedDetails(record) ?? ''];
  const replaced = fields.flatMap(({ name, label }) =>
    [...new Set(earlier.map((old) => old[name] ?? ''))]
      .filter((old) => old !== (answers[name] ?? ''))
      .map((old): Fact => [label, inWords(name, old)]),
  );
  const history = store.history
    .of(id)
    .map(({ at, who, what, note, undoneAt }): Fact => [
      ukTimeInShort(at),
      lines(`${who}: ${what}${undoneAt ? ' (undone)' : ''}`, note),
    ]);
  const mails = store.outbox.about(id).map((mail): Fact => {
    const letter = store.outbox.letter(mail.id);
    const what = `${MAIL_TITLES[mail.audience]}: ${mailInWords(mail)}`;
    return [ukTimeInShort(mail.queuedAt), lines(what, letter?.subject, letter?.text)];
  });
  const payments = [...store.payments.of(id), ...store.payments.unmatchedQuoting(reference)];
  return {
    title: `${FORM_TITLES[form]} ${reference}`,
    parts: Object.entries({
      'The form': [...about, ...given, told],
      'Joining form':
        record.joining?.answers.map(({ question, answer }): Fact => [question, answer]) ?? [],
      'Earlier answers': replaced,
      'History and notes': history.reverse(),
      Emails: mails,
      Payments: payments.map(paymentFact),
    })
      .map(([title, facts]) => ({ title, facts: facts.filter(([, value]) => value) }))
      .filter(({ facts }) => facts.length > 0),
  };
}

export function heldInPayment(payment: Payment): Held {
  return {
    title: 'A payment that matches no form',
    parts: [{ title: 'The payment', facts: [paymentFact(payment)] }],
  };
}

export function formSummary(store: Store, record: Submission): Summary {
  const { id, form, reference, answers, stage, spam, receivedAt, paidPence } = record;
  const notes = store.history.of(id).filter(({ note }) => note).length;
  return {
    name: 'form',
    value: reference,
    label: whoAndWhat(record),
    details: [
      [`${FORM_TITLES[form]} ${reference}`, dayOf(today(receivedAt)).text],
      [answers.email, answers.phone?.replaceAll(' ', '\u00a0')],
      [
        spam ? 'Possible spam' : STAGES[stage].label,
        notes > 0 && plural(notes, 'note'),
        paidPence > 0 && `${money(paidPence)} paid`,
      ],
    ].map((parts) => parts.filter(Boolean).join(' · ')),
  };
}

export function paymentSummary({ id, payer, email, pence, currency }: Payment): Summary {
  return {
    name: 'payment',
    value: String(id),
    label: `${payer ?? 'No name'}, ${money(pence, currency)}`,
    details: ['A payment that matches no form', email ?? ''],
  };
}
