import type { PhrasingContent, RootContent } from 'mdast';
import type { DepositLink } from '@/lib/forms/settings';
import { reopening } from '@/lib/model/closures';
import type { Site } from '@/lib/model/content';
import { FIRST_GROUP, LAUNCH_TOPICS, SETTINGS_GROUP } from '@/lib/model/content-files';
import { dayOf } from '@/lib/model/dates';
import type { Html, Picture } from '@/lib/model/entries';
import { setting } from '@/lib/settings/environment';
import { lineOf } from '../markdown/nodes';
import { parseMarkdown } from '../markdown/parse';
import { attempt, Mistake, quote, type Problem } from '../problems';
import { phoneHref, readBaseAddress, readEmail, readPhone, readSecureLink } from '../read/contact';
import { readClosure } from '../read/dates';
import * as field from '../read/field-types';
import { inForm, inGroup, labelled, needed, type Field, type Values } from '../read/fields';
import { Body, type Context } from '../resolve/body';
import {
  building,
  filesOf,
  PAST_DATES,
  type FileOf,
  type Kind,
  type Todo,
} from '../resolve/content-file';
import { say, theField } from '../wording';
import { UNCONFIRMED } from './entry';

/** Never repeats the value, in case a secret was pasted by mistake. */
function stripeCode(help: string, start: string, shape: RegExp): Field<string> {
  const base = field.custom(help, `Starts ${start}`, '', (value) => {
    if (shape.test(value)) return value;
    throw new Mistake(`This must start ${start} and have no spaces. Copy it again from Stripe.`);
  });
  return inForm(base, { example: `Starts ${start}.` });
}

function baseAddress(help: string, like: string, rules: { path: boolean }): Field<string> {
  const base = field.custom(help, `Like ${like}`, '', (value) => readBaseAddress(value, rules));
  return inForm(base, { example: `Like ${like}.` });
}

function link(help: string): Field<string> {
  return field.custom(help, 'A link that starts https://', '', readSecureLink);
}

const A_DEPOSIT_LINK = '£50 https://buy.stripe.com/…';

function readDepositLink(typed: string): DepositLink {
  const [, amount = '', address = ''] = /^(.*?)[\s:=–-]*(https?:.*)$/i.exec(typed) ?? [];
  const pounds = amount && attempt(() => field.readFee(amount))?.pounds;
  if (!pounds) throw new Mistake(`Give the amount and then its link, like ${A_DEPOSIT_LINK}`);
  return { pence: Math.round(pounds * 100), link: readSecureLink(address) };
}

const A_CLOSURE = '24 December 2026 to 3 January 2027';

const FIELDS = {
  name: needed(field.text("The charity's name.", { longest: 100, printed: true })),
  url: needed(
    labelled(
      'Web address',
      baseAddress('The address of this website.', 'https://example.org', { path: false }),
    ),
  ),
  charity_number: needed(
    field.text('Its registered charity number.', { longest: 30, printed: true }),
  ),
  phone: needed(
    field.custom('The number for visitors to call.', 'A phone number', '', (value) =>
      readPhone(field.readText(value, field.PRINTED)),
    ),
  ),
  email: needed(field.custom('The main e-mail address.', 'An e-mail address', '', readEmail)),
  other_emails: field.list(
    'More addresses for the footer.',
    'A list of e-mail addresses',
    readEmail,
  ),
  address: needed(
    field.list('The parts of the postal address.', 'A list', (value) =>
      field.readText(value, field.PRINTED),
    ),
  ),
  opening_hours: field.text('When the office is open.'),
  accreditation: needed(field.text('The sentence about accreditation in the footer.')),
  ...inGroup('Notice and closures', {
    notice: field.custom(
      'A line across the top of every page.',
      'Text, which may hold links',
      '',
      String,
    ),
    notice_until: field.date('The last day to show the notice.'),
    closed: inForm(
      field.list(
        'When the office is closed. Visitors are then told when it reopens.',
        `A list, each like ${A_CLOSURE}`,
        readClosure,
      ),
      { example: `Like ${A_CLOSURE}.` },
    ),
  }),
  logo: field.file('picture', "The charity's logo. It also makes the site's icons."),
  name_in_logo: field.yesOrNo(
    'Whether the logo spells out the name. If so, the name is not put beside it.',
  ),
  ...inGroup('Payments', {
    stripe_buy_button_id: stripeCode('The buy button for deposits.', 'buy_btn_', /^buy_btn_\w+$/),
    stripe_publishable_key: stripeCode('The key that goes with it.', 'pk_', /^pk_\w+$/),
    stripe_payment_link: link('A payment link for deposits, used if the button cannot be.'),
    deposit_links: inForm(
      field.list(
        'If courses have different deposits, a payment link for each amount.',
        `A list, each like ${A_DEPOSIT_LINK}`,
        readDepositLink,
      ),
      { example: `Like ${A_DEPOSIT_LINK}` },
    ),
    donate_link: link('A payment link for the Donate page.'),
  }),
  receiver_url: inForm(
    baseAddress('Where the forms are sent, if not to this website.', 'https://forms.example.org', {
      path: true,
    }),
    { label: 'Address for forms', group: SETTINGS_GROUP },
  ),
  unconfirmed: UNCONFIRMED,
};

export const SITE: Kind<typeof FIELDS> = {
  name: 'site',
  location: 'site.md',
  label: 'The charity’s details',
  fields: FIELDS,
  opensOn: [FIRST_GROUP, 'Notice and closures'],
  sections: { Partners: 'partners' },
  outlineRules: () => ({ optional: ['Partners'] }),
  todos({ fields }, today) {
    const ended = fields.notice && (fields.notice_until?.iso ?? today) < today;
    const notice: Todo = [PAST_DATES, 'notice', ended && 'This notice has ended.'];
    const closures = fields.closed.map(([, to]): Todo => {
      const message = `The closure to ${dayOf(to).text} has ended, so visitors are not told of it.`;
      return [PAST_DATES, 'closed', to < today && message];
    });
    return [...sampleTodos(fields), ...paymentTodos(fields), notice, ...closures];
  },
};

const DEFAULT_RETENTION_DAYS = 730;

function retentionDays(problems: Problem[]): number {
  const typed = setting('RETENTION_DAYS');
  if (typed === undefined) return DEFAULT_RETENTION_DAYS;
  if (/^\d{1,6}$/.test(typed) && Number(typed) > 0) return Number(typed);
  const message = `RETENTION_DAYS is ${quote(typed)}. Give a whole number of days, such as 730.`;
  problems.push({ file: '.env', line: 1, message });
  return DEFAULT_RETENTION_DAYS;
}

export type SiteFile = FileOf<typeof SITE>;
export type SiteDetails = Omit<Site, 'notice' | 'partners'>;

/** The part of site.md that other files can quote, so it is read before any of them. */
export function detailsOf({ fields }: SiteFile, today: string, problems: Problem[]): SiteDetails {
  return {
    name: fields.name,
    url: fields.url,
    charity_number: fields.charity_number,
    phone: fields.phone,
    phone_href: phoneHref(fields.phone) ?? '',
    email: fields.email,
    other_emails: fields.other_emails,
    address: fields.address,
    opening_hours: fields.opening_hours || undefined,
    accreditation: fields.accreditation,
    deposit_links: fields.deposit_links,
    donate_link: fields.donate_link || undefined,
    closed: fields.closed.filter(([, to]) => to >= today),
    reopens: reopening(fields.closed, today),
    retention_days: retentionDays(problems),
  };
}

function noticeOf(file: SiteFile, body: Body): Html | undefined {
  const { fields, report } = file;
  if (!fields.notice) return undefined;
  // It is one line, so "1. " or "- " at its start is not the start of a list.
  const line = fields.notice.replace(/^(\d+(?=[.)]\s)|(?=[-+*#>]+(\s|$)))/, '$1\\');
  const tree = parseMarkdown('\n'.repeat(file.lineOf('notice') - 1) + line, report);
  return body.inlineHtml(tree?.children ?? []) || undefined;
}

function partnersOf(file: SiteFile, body: Body): Site['partners'] {
  function logosIn(node: RootContent | PhrasingContent, href?: string): Site['partners'] {
    if (node.type === 'image') return [{ logo: node.data!.picture!, href }];
    if (node.type === 'link') return node.children.flatMap((child) => logosIn(child, node.url));
    return 'children' in node ? node.children.flatMap((child) => logosIn(child)) : [];
  }
  function checkOnlyLogos(node: RootContent): void {
    if ('children' in node) return node.children.forEach(checkOnlyLogos);
    if (!('value' in node) || node.value.trim() === '') return;
    const advice = "Write each like this: - [![The partner's name](logo.png)](https://example.org)";
    file.report(lineOf(node), `Only logos are shown under "Partners". ${advice}`);
  }
  const nodes = body.under('Partners');
  nodes.forEach(checkOnlyLogos);
  return body.resolve(nodes).flatMap((node) => logosIn(node));
}

export function buildSite(details: SiteDetails, context: Context): Site {
  const file = filesOf(SITE, context.files)[0]!;
  const body = new Body(file, context);
  const { logo, name, notice_until } = file.fields;
  const [notice, partners] = building(
    file,
    () => [noticeOf(file, body), partnersOf(file, body)] as const,
  );
  const ended = notice_until && notice_until.iso < context.today;
  const findLogo = (): Picture => context.pictures.named(logo, `The logo of ${name}`, file, '');
  return (file.model = {
    ...details,
    ...(ended ? {} : { notice, notice_until }),
    logo: logo ? file.attempt('logo', findLogo) : undefined,
    name_in_logo: file.fields.name_in_logo || undefined,
    partners,
  });
}

export const SAMPLE_DOMAIN = /(^|[@./])example\.(org|com|net)$|\.(example|invalid)$/i;
/** The ranges that Ofcom keeps for drama, after the country code. */
const DRAMA_NUMBER = /^tel:\+44(1\d\d4960|2079460|7700900|1632960|8081570|3069990)\d{3}$/;

function sampleTodos(fields: Values<typeof FIELDS>): Todo[] {
  const isSample = {
    name: fields.name === 'Birmingham Digital Skills Charity',
    url: SAMPLE_DOMAIN.test(fields.url),
    charity_number: !/[1-9]/.test(fields.charity_number),
    phone: DRAMA_NUMBER.test(phoneHref(fields.phone) ?? ''),
    email: SAMPLE_DOMAIN.test(fields.email),
    other_emails: fields.other_emails.some((email) => SAMPLE_DOMAIN.test(email)),
    address: /Example Street|\bB0 0AA\b/i.test(fields.address.join(', ')),
  };
  const advice = "is still a sample. Replace it with the charity's own.";
  return Object.entries(isSample).map(([name, sample]) => [
    LAUNCH_TOPICS.samples,
    name,
    sample && say`${theField(name)} ${advice}`,
  ]);
}

const WITHOUT = {
  stripe_buy_button_id: 'there is no card button for deposits',
  stripe_publishable_key: 'there is no card button for deposits',
  stripe_payment_link: 'there is no link to pay a deposit if the button cannot load',
  donate_link: 'the Donate page asks people to contact the office',
} as const;

function paymentTodos(fields: Values<typeof FIELDS>): Todo[] {
  const unset = Object.entries(WITHOUT).map(([name, effect]): Todo => {
    const isSet = fields[name as keyof typeof WITHOUT] !== '';
    return ['Payment settings', name, !isSet && say`${theField(name)} is not set, so ${effect}.`];
  });
  const isTest = fields.stripe_publishable_key.startsWith('pk_test_');
  const message = isTest && 'This is a test key, which takes no real payments.';
  const testLinks = (['stripe_payment_link', 'donate_link'] as const).map((name): Todo => {
    const isTestLink = /\.stripe\.com\/(\w+\/)?test_/.test(fields[name]);
    return [
      'Payment settings',
      name,
      isTestLink && 'This is a test link, which takes no real payments.',
    ];
  });
  return [...unset, ['Payment settings', 'stripe_publishable_key', message], ...testLinks];
}
