/** Finds payment links and bank details. It errs towards finding one, which only means a wait. */
import { unescape } from 'node:querystring';

/** One of these anywhere in a host's name counts, which covers each country's host and lookalikes. */
const PROVIDERS = `adyen airwallex braintreegateway buymeacoffee cafdonate cafonline charitycheckout
  chuffed coinbase crowdfunder donorbox donorfy easyfundraising enthuse eventbrite givealittle
  giveasyoulive givebutter givewp givey globalgiving gocardless gofundme goodhub justgiving
  kindlink klarna ko-fi launchgood localgiving mollie moneygram monzo nochex opayo opencollective
  patreon payhip payoneer paypal paypalme peoplesfundraising raisely revolut sagepay settleup skrill
  squareup starlingbank stripe sumup thebiggive biggive totalgiving transferwise tyl venmo
  westernunion worldpay zeffy zettle`.split(/\s+/);
/** These names are ordinary words, so they count only as a whole domain. */
const DOMAINS = `cash.app checkout.com gofund.me link.com py.pl square.link square.site wise.com
  wonderful.org wonderful.co.uk`.split(/\s+/);
const PAYMENT_HOSTS = [
  new RegExp(`(?<![a-z])(${PROVIDERS.join('|')})(?![a-z])`),
  new RegExp(`(^|\\.)(${DOMAINS.join('|').replaceAll('.', '\\.')})$`),
  // A provider can serve its pages from a customer's own domain, under a name such as these.
  /^(pay|payments?|paymentrequest|checkout|buy|billing|invoices?|donate|donations?|give)\..+\./,
];

const HOST = /(?<![\p{L}\p{N}-])[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const ADDRESS = new RegExp(`(?:https?://)?${HOST.source}(?:\\.?[/?#:@]\\S*)?`, 'giu');
const FILE_NAME = /\.(jpe?g|png|gif|webp|avif|svg|pdf|md)$/;
const CLOSING_MARKS = /[.,;:!?)\]>"'”’]{1,5}$/;
const STRIPE_CODE = /\b(?:buy_btn|pk_live|pk_test)_\w+/g;

/** These take the whole of a run of digits, so that part of a phone number is not mistaken for one. */
const NUMBER = /\p{Nd}+(?:(?: ?\p{Pd} ?|[ ./])\p{Nd}+)*/gu;
/** These are the shapes of numbers, with a 0 for each digit. */
const SORT_SHAPE = '00\\D{0,3}00\\D{0,3}00';
const ACCOUNT_SHAPE = '(0{8}|0000[ -]0000|00 00 00 00)';
const SORT_CODE = new RegExp(`^${SORT_SHAPE}$`);
const ACCOUNT_NUMBER = new RegExp(`^${ACCOUNT_SHAPE}$`);
const SORT_CODE_AND_ACCOUNT = new RegExp(
  `^(${SORT_SHAPE}\\D{1,3}${ACCOUNT_SHAPE}|${ACCOUNT_SHAPE}\\D{1,3}${SORT_SHAPE})$`,
);
/** An upload's name has a camera's number and part of a hash, as in img-0042-47b66f.jpg. */
const UPLOAD = /\b(pictures|documents)\/\S{1,200}\.[a-z]{3,4}\b/g;
/** A charity's accounts are for years like these. */
const YEARS = /^20\d\d-20\d\d$/;
const BANK_WORDS = /\b(sort.?code|account|acct?|a\/c|bacs|bank (transfer|details))\b/i;
const IBAN = /\b[A-Z]{2}\d\d ?(?:[A-Z\d]{4} ?){3,7}[A-Z\d]{0,3}\b|\bgb\d\d ?[a-z]{4}(?: ?\d){14}/g;

/** Gives the text as a reader, or a browser's address bar, would take it. */
function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('。', '.');
}

/** Another host may be inside the address, as it is in Outlook's links and a search engine's. */
function isPaymentAddress(address: string): boolean {
  const hosts = normalise(unescape(unescape(address)))
    .toLowerCase()
    .match(HOST);
  return (hosts ?? []).some(
    (host) => !FILE_NAME.test(host) && PAYMENT_HOSTS.some((pattern) => pattern.test(host)),
  );
}

function bankDetailsIn(text: string): string[] {
  const all = text.replace(IBAN, 'IBAN').replace(UPLOAD, 'upload').match(NUMBER) ?? [];
  const numbers = [...all].filter((number) => !YEARS.test(number));
  const shaped = (shape: RegExp): string[] =>
    numbers.filter((number) => shape.test(number.replace(/\p{Nd}/gu, '0')));
  const sortCodes = shaped(SORT_CODE);
  const accounts = shaped(ACCOUNT_NUMBER);
  // Alone, either could be a date or a reference. Together they are bank details in any language.
  const isAboutBank = BANK_WORDS.test(text) || (sortCodes.length > 0 && accounts.length > 0);
  return [
    ...(isAboutBank ? [...sortCodes, ...accounts] : []),
    ...shaped(SORT_CODE_AND_ACCOUNT),
    ...(text.match(IBAN) ?? []).map((iban) => iban.trim()),
  ];
}

/** A link is taken whole, and as a browser reads it, since its address may hold spaces and escapes. */
function asBrowserReads(link: string): string {
  return URL.canParse(link) ? new URL(link).href : link;
}

/** Two spellings of one link or number have the same key. A link's path keeps its letter case. */
function keyOf(detail: string): string {
  if (!/\.\p{L}/u.test(detail)) return detail.replace(/[\s./\p{Pd}]/gu, '');
  return asBrowserReads(`https://${detail.replace(/^https?:\/\//i, '')}`);
}

/** `links` are where a file's links lead, and `text` is all that it says. Maps keys to details. */
export function paymentDetailsIn(links: string[], text: string): Map<string, string> {
  const plain = normalise(text);
  const written = (plain.match(ADDRESS) ?? []).map((each) => each.replace(CLOSING_MARKS, ''));
  const details = [
    ...[...written, ...links.map(asBrowserReads)].filter(isPaymentAddress),
    ...(plain.match(STRIPE_CODE) ?? []),
    ...bankDetailsIn(plain),
  ];
  return new Map(details.map((detail) => [keyOf(detail), detail]));
}
