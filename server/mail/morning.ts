/** Tells the office each morning who is due before the next one, if anyone is. */
import { today } from '@/lib/model/dates';
import type { SiteManifest } from '@/lib/model/manifest';
import { FORM_TITLES, whoAndWhat } from '../enrolment/describe';
import { REPLY_WITHIN, replyBy } from '../enrolment/to-do';
import { PAGE_SIZE, type ListPage } from '../store/lists';
import type { Letter } from '../store/outbox';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { people } from '../support/reporting';
import { DAY, startOfDay, ukTime, ukTimeInWords } from '../support/time';
import type { Digest } from './digests';
import { officeUrl, plainText } from './messages';

const FROM = '08:00';
const UNTIL = '12:00';

function compose({ records, total }: ListPage, site: SiteManifest, now: number): Letter {
  const entry = (record: Submission): string[] => [
    `${whoAndWhat(record)} (${FORM_TITLES[record.form].toLowerCase()}${record.owner ? `, with ${record.owner}` : ''})`,
    `${replyBy(record) <= now ? 'OVERDUE since' : 'Due by'} ${ukTimeInWords(replyBy(record))}`,
    `Phone: ${record.answers.phone}`,
    officeUrl(site, `forms/${record.reference}`),
  ];
  return {
    subject: `${people(total)} to contact today`,
    text: plainText([
      [`Good morning. ${people(total)} should hear from you today.`],
      ...records.map(entry),
      [total > records.length && `There are ${total - records.length} more in the office.`],
      [`Your whole to-do list: ${officeUrl(site)}`],
    ]),
  };
}

export function morningDigest(store: Store, site: SiteManifest, now: number): Digest | undefined {
  const day = startOfDay(today(now));
  const clock = ukTime(now).slice(-5);
  if (clock < FROM || clock >= UNTIL || day === store.facts.get('morning-mail')) return undefined;
  const until = now + DAY - REPLY_WITHIN;
  const applications = store.lists.notContacted('applications', { until });
  const others = store.lists.notContacted('others', { until });
  const records = [...applications.records, ...others.records].slice(0, PAGE_SIZE);
  const total = applications.total + others.total;
  return {
    id: `morning.${day}`,
    letter: total > 0 ? compose({ records, total }, site, now) : undefined,
    markSent: () => store.facts.set('morning-mail', day),
  };
}
