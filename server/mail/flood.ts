/** Tells the office of a flood of forms in one mail, in place of one for each. */
import type { FormName } from '@/lib/forms/settings';
import type { SiteManifest } from '@/lib/model/manifest';
import { FORM_TITLES, whoAndWhat } from '../enrolment/describe';
import { FLOOD } from '../store/outbox';
import type { Store } from '../store/store';
import { HOUR, MINUTE } from '../support/time';
import type { Digest } from './digests';
import { officeUrl, plainText } from './messages';

/** The mail waits this long for the flood to end, so that one is usually enough. */
const GATHER_FOR = 5 * MINUTE;
const MOST_NAMED = 25;

const PLURALS: Record<FormName, string> = {
  application: 'applications',
  enquiry: 'enquiries',
  callback: 'call-back requests',
};

export function floodDigest(store: Store, site: SiteManifest, now: number): Digest | undefined {
  const { outbox, submissions, facts } = store;
  const oldest = outbox.oldest('held');
  const isRecent = (time = 0, within: number): boolean => Math.abs(now - time) < within;
  if (!oldest || isRecent(oldest.queuedAt, GATHER_FOR) || isRecent(facts.get('flood-mail'), HOUR))
    return undefined;

  const held = outbox.held();
  const counts = held.map(
    ({ form, count }) =>
      `${count} more ${count === 1 ? FORM_TITLES[form].toLowerCase() : PLURALS[form]}`,
  );
  const lists = held.flatMap(({ form, count }, index) => [
    [
      `${counts[index]}:`,
      ...outbox
        .firstHeld(form, MOST_NAMED)
        .map(({ reference }) => `${reference}  ${whoAndWhat(submissions.find(reference)!)}`),
      count > MOST_NAMED && `And ${count - MOST_NAMED} others.`,
    ],
    [`See them all: ${officeUrl(site, `forms?show=${form}&stage=new`)}`],
  ]);
  return {
    id: `flood.${oldest.id}.${oldest.queuedAt}`,
    letter: {
      subject: `Many forms at once: ${counts.join(', ')}`,
      text: plainText([
        [
          `The website has had over ${FLOOD} forms of one kind in an hour, so the rest are in this one email. They are all safe, and on your to-do list.`,
        ],
        ...lists,
        [
          'If they are junk, open that list and press “Clear out junk”. Look for real people among them first.',
        ],
      ]),
    },
    markSent() {
      outbox.markFolded(Math.max(...held.map(({ lastId }) => lastId)));
      facts.set('flood-mail', now);
    },
  };
}
