import type { SendMailOptions } from 'nodemailer';
import { today } from '@/lib/model/dates';
import type { SiteManifest } from '@/lib/model/manifest';
import { FORM_TITLES, whoAndWhat } from '../enrolment/describe';
import { REPLY_WITHIN, replyBy } from '../enrolment/to-do';
import type { Settings } from '../settings';
import type { SiteSource } from '../site/live-site';
import { explainFailure, whenFree } from '../store/database';
import type { ListPage } from '../store/lists';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import type { Log } from '../support/reporting';
import { DAY, MINUTE, startOfDay, ukTime, ukTimeInWords } from '../support/time';
import { SHUTDOWN_GRACE } from './mailer';
import { officeMailbox, officeUrl, ourMailbox, plainText } from './messages';
import { sendMail } from './smtp';

const FROM = '08:00';
const UNTIL = '12:00';

function compose({ records, total }: ListPage, site: SiteManifest, now: number): SendMailOptions {
  const people = total === 1 ? '1 person' : `${total} people`;
  const entry = (record: Submission): string[] => [
    `${whoAndWhat(record)} (${FORM_TITLES[record.form].toLowerCase()}${record.owner ? `, with ${record.owner}` : ''})`,
    `${replyBy(record) <= now ? 'OVERDUE since' : 'Due by'} ${ukTimeInWords(replyBy(record))}`,
    `Phone: ${record.answers.phone}`,
    officeUrl(site, `forms/${record.reference}`),
  ];
  return {
    subject: `${people} to contact today`,
    text: plainText([
      [`Good morning. ${people} should hear from you today.`],
      ...records.map(entry),
      [total > records.length && `There are ${total - records.length} more in the office.`],
      [`Your whole to-do list: ${officeUrl(site)}`],
    ]),
  };
}

/** Tells the office each morning who is due before the next one, if anyone is. */
export class MorningMail {
  private readonly timer = setInterval(() => (this.sending = this.sendIfDue()), 5 * MINUTE);
  private readonly abandon = new AbortController();
  private sending?: Promise<void>;
  /** The day is kept in memory too, so that a full disk cannot make the mail go again and again. */
  private sentFor?: number;

  constructor(
    private readonly store: Store,
    private readonly site: Pick<SiteSource, 'manifest'>,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  async sendIfDue(now = Date.now()): Promise<void> {
    const { store, settings } = this;
    const day = startOfDay(today(now));
    const clock = ukTime(now).slice(-5);
    if (clock < FROM || clock >= UNTIL) return;
    try {
      if (day === this.sentFor || day === store.facts.get('morning-mail')) return;
      const due = store.lists.notContacted({ until: now + DAY - REPLY_WITHIN });
      if (due.total > 0) {
        const site = await this.site.manifest();
        const from = ourMailbox(settings, site);
        const message = {
          from,
          to: officeMailbox(settings, site),
          messageId: `<morning.${day}@${from.address.split('@')[1]}>`,
          headers: { 'Auto-Submitted': 'auto-generated' },
          ...compose(due, site, now),
        };
        const failure = await sendMail(settings.smtpUrl!, message, this.abandon.signal);
        if (failure) return this.log(`The morning's list was not sent (${failure.reason}).`);
      }
      this.sentFor = day;
      await whenFree(() => store.facts.set('morning-mail', day));
    } catch (error) {
      this.log(`The morning's list is held up. ${explainFailure(error)}`);
    }
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    const grace = setTimeout(() => this.abandon.abort(), SHUTDOWN_GRACE);
    await this.sending;
    clearTimeout(grace);
  }
}
