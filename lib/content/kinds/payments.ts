/** Which payment link takes each course's deposit. A link has one price, so it cannot serve two amounts. */
import type { Course } from '@/lib/model/courses';
import type { DepositLink, Payment } from '@/lib/forms/settings';
import { groupBy } from '@/lib/model/entries';
import { takesDeposit } from '@/lib/model/fees';
import type { Context } from '../resolve/body';
import { aboutField, filesOf } from '../resolve/content-file';
import { inField, say, theField } from '../wording';
import { SITE, type SiteFile } from './site';

export function depositPenceOf(course: Course): number | undefined {
  return takesDeposit(course) && course.deposit
    ? Math.round(course.deposit.pounds * 100)
    : undefined;
}

export function depositLinksIn({ files }: Context): DepositLink[] {
  return filesOf(SITE, files)[0]!.fields.deposit_links;
}

function generalPayment({ fields, refuse, isUnreadable }: SiteFile): Payment {
  const { stripe_buy_button_id: id, stripe_publishable_key: publishableKey } = fields;
  if (id && !publishableKey && !isUnreadable('stripe_publishable_key')) {
    const message = say`The buy button also needs ${theField('stripe_publishable_key')}. Copy it from Stripe.`;
    refuse('stripe_buy_button_id', message);
  }
  return {
    buyButton: id && publishableKey ? { id, publishableKey } : undefined,
    link: fields.stripe_payment_link || undefined,
  };
}

/** Also notes each deposit that cannot be paid by card, once the site takes cards at all. */
export function paymentOf(courses: Course[], context: Context): Payment {
  const file = filesOf(SITE, context.files)[0]!;
  const general = generalPayment(file);
  const links = depositLinksIn(context);
  if (new Set(links.map(({ pence }) => pence)).size < links.length)
    file.refuse('deposit_links', 'Two of these are for the same amount. Take one out.');

  const open = courses.filter((course) => course.availability === 'open' && depositPenceOf(course));
  const amounts = groupBy(open, depositPenceOf);
  const hasGeneral = Boolean(general.link ?? general.buyButton);
  if (amounts.length <= 1 && (hasGeneral || links.length === 0)) return general;

  const unlinked = amounts.filter(([pence]) => !links.some((link) => link.pence === pence));
  for (const [, [first, ...others]] of hasGeneral || links.length > 0 ? unlinked : []) {
    const whose = others.length > 0 ? `${first!.title} and ${others.length} more` : first!.title;
    const message = say`The deposit of ${first!.deposit!.text} (${whose}) has no payment link, so it cannot be paid by card. Add one ${inField('deposit_links')}.`;
    context.notes.push(aboutField(file, 'deposit_links', message));
  }
  return {};
}
