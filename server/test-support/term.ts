/** The real server and a mail server, on a site with one class that a test can change. */
import { addDays, today } from '@/lib/model/dates';
import { followSite } from '../enrolment/follow-site';
import { addRecord } from '../enrolment/save';
import * as steps from '../enrolment/steps';
import { toldByForm } from '../enrolment/told';
import { fixtureManifest, writeFixtureSite } from './fixture-site';
import { closeAfterTest, startSite } from './in-process';
import { signIn } from './office';
import { APPLICATION } from './posts';
import { startSmtp } from './smtp-server';

export function classIn(days: number, changes = {}) {
  const { iso, text } = addDays(today(), days);
  const ends = addDays(iso, 28).iso;
  return {
    name: 'spring',
    course: 'Security+',
    label: text,
    starts: iso,
    until: iso,
    ends,
    places: 2,
    full: false,
    ...changes,
  };
}

export const COSTS = { fee: '£90', feePence: 9000, deposit: '£20', depositPence: 2000 };

/** What a browser would post from a page's form, before anything is typed. */
export function formIn(html: string, action: string): string[][] {
  const form = html
    .split('<form')
    .find((each) => each.split('>')[0].includes(`${action}"`))!
    .split('</form>')[0];
  const decode = (text = '') =>
    text.replaceAll('&#x27;', "'").replaceAll('&quot;', '"').replaceAll('&amp;', '&');
  const attribute = (tag: string, name: string) => RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];
  return [...form.matchAll(/<input[^>]*>|(<textarea[^>]*>)(.*?)<\/textarea>/gs)]
    .filter(([tag]) => !/type="(checkbox|radio)"/.test(tag) || tag.includes('checked'))
    .map(([tag, area, text]) => [
      attribute(area ?? tag, 'name')!,
      decode(text ?? attribute(tag, 'value')),
    ]);
}

export async function startTerm(item = classIn(30), more = {}) {
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  const manifest = {
    ...fixtureManifest(),
    classes: [item],
    costs: { 'Security+': COSTS },
    emails: { change: 'It has changed.', cancelled: 'It is off.', reminder: 'It is soon.' },
    learnerWords: {
      en: { text_place: 'Confirmed.', text_change: 'Changed.', text_reminder: 'Soon.' },
    },
    ...more,
  };
  const env = { SMTP_URL: smtp.url, MAIL_TO: 'office@example.org' };
  const site = await startSite(env, writeFixtureSite({}, manifest));
  const { store } = site;
  const office = await signIn(site);
  let people = 0;
  return {
    ...site,
    smtp,
    office,
    /** As a publish does. */
    change: (changes: object) => followSite(store, { ...manifest, ...changes }),
    toDo: async () => (await office.get('/office/')).html,
    /** Opens a screen of the office, and gives a function that sends its form. */
    async open(path: string) {
      const { html } = await office.get(path);
      const action = path.split('?')[0];
      return (typed: Record<string, string> = {}) =>
        office.submit(action, [
          ...formIn(html, action).filter(([name]) => !(name in typed)),
          ...Object.entries(typed),
        ]);
    },
    add(fname: string, stage: 'new' | 'confirmed' | 'waiting' = 'confirmed', changes = {}) {
      const answers = {
        ...APPLICATION,
        fname,
        email: `${fname.toLowerCase()}@example.org`,
        phone: `07700 90010${people++}`,
        class: item.name,
        ...changes,
      };
      const reference = addRecord(
        store,
        {
          form: 'application',
          answers,
          spam: false,
          source: 'phone',
          told: toldByForm(item),
        },
        Date.now(),
      );
      const act = { reference, who: 'Jo' };
      if (stage === 'waiting') steps.move(store, act, 'wait');
      if (stage === 'confirmed') {
        steps.recordPayment(store, act, 'cash', 2000);
        steps.tell(store, act, 'place');
      }
      return {
        ...act,
        href: `/office/forms/${reference}`,
        read: () => store.submissions.find(reference)!,
      };
    },
  };
}
