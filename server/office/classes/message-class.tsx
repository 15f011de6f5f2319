/** One message to a class. It e-mails each person separately, and lists the rest to be texted. */
import { tidyLine, tidyLines } from '@/lib/forms/tidy';
import type { ClassDetails } from '@/lib/model/manifest';
import { messagePerson } from '@/server/enrolment/class-messages';
import { everyoneIn, isOff } from '@/server/enrolment/places';
import { STAGES } from '@/server/enrolment/stages';
import { isAddressRefused } from '@/server/enrolment/to-do';
import { newsFor, toldByLetter } from '@/server/enrolment/told';
import { classLetter } from '@/server/mail/letters';
import { fullName } from '@/server/store/search';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { checksumOf } from '@/server/support/checksum';
import { untilMailIsTried } from '../records/steps';
import { oncePerTap } from '../shell/double-tap';
import { classHref } from '../shell/hrefs';
import { Button, Card, Choices, Field, Heading, Notice, PostForm } from '../shell/parts';
import {
  get,
  page,
  post,
  posted,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { isOnItsWay, type Letter } from '@/server/store/outbox';
import { backToClass, CLASS, classIn } from './one-class';

const OCCASIONS = {
  change: { title: 'Tell them what has changed', subject: 'Your class has changed' },
  cancelled: { title: 'Tell them that it is cancelled', subject: 'Your class is cancelled' },
  reminder: { title: 'Remind them', subject: 'Your class starts soon' },
  other: { title: 'Message the class', subject: 'About your class' },
};
type About = keyof typeof OCCASIONS;

const LONGEST_MESSAGE = 2000;

/** A link that was made before the class was cancelled, or put back on, must not say the opposite. */
function aboutIn({ form, query }: OfficeRequest, item: ClassDetails): About {
  const asked = (Object.keys(OCCASIONS) as About[]).find(
    (name) => name === (form.get('about') ?? query.get('about')),
  );
  if (!asked || asked === 'other') return 'other';
  if (isOff(item)) return 'cancelled';
  return asked === 'cancelled' ? 'change' : asked;
}

function canBeEmailed({ store, settings }: OfficeRequest, record: Submission): boolean {
  return Boolean(settings.smtpUrl && record.answers.email) && !isAddressRefused(store, record);
}

function hasMailOnItsWay({ outbox }: Store, { id }: Submission): boolean {
  const mail = outbox.latest(id, 'class');
  return Boolean(mail && isOnItsWay(mail));
}

function usualWords({ manifest }: OfficeRequest, about: About): string {
  return about === 'other' ? '' : (manifest.emails?.[about] ?? '');
}

/** It changes with anything that the message would say of the class. */
function sealOf(item: ClassDetails): string {
  return checksumOf([toldByLetter(item), isOff(item), item.course]);
}

function messagePage(request: OfficeRequest, refusal?: string): OfficeResponse {
  const { store, form, manifest } = request;
  const item = classIn(request);
  const about = aboutIn(request, item);
  const everyone = everyoneIn(store, item.name);
  const needsIt = (record: Submission): boolean =>
    about === 'other'
      ? STAGES[record.stage].place === 'held'
      : newsFor(record, item) === about && !record.textDue;
  const ticked = refusal
    ? form.getAll('to')
    : everyone.filter(needsIt).map(({ reference }) => reference);
  const options = everyone.map((record) => ({
    value: record.reference,
    label: fullName(record.answers),
    hint: [
      STAGES[record.stage].label,
      canBeEmailed(request, record) ? 'by email' : 'you text them next',
      hasMailOnItsWay(store, record) && 'the last message has not gone yet',
    ]
      .filter(Boolean)
      .join(' · '),
  }));
  // The words that were typed are kept, unless they were the usual ones for something else.
  const isSameOccasion = form.get('about') === about;
  const subject = `${OCCASIONS[about].subject}: ${item.course}`;
  const sample = everyone.find(needsIt) ?? everyone[0];
  const content = (
    <div className="one-step flow">
      <Heading back={backToClass(item)}>{OCCASIONS[about].title}</Heading>
      {refusal && (
        <Notice tone="bad">
          <strong>Nothing was sent.</strong> {refusal}
        </Notice>
      )}
      {!refusal && about !== 'other' && ticked.length === 0 && (
        <Notice>
          {everyone.some(({ textDue }) => textDue)
            ? 'This has been sent. Some people are still to be texted: see the class’s page.'
            : 'Nobody is still to be told this.'}
        </Notice>
      )}
      {sample ? (
        <PostForm action={classHref(item.name, 'message')} hidden={{ about, seal: sealOf(item) }}>
          <Card>
            <Field
              name="subject"
              label="Subject"
              value={isSameOccasion ? posted(request, 'subject') : subject}
            />
            <Field
              name="text"
              label="Message"
              hint="Each person gets their own email or text. Once it has gone, it cannot be unsent."
              rows={6}
              maxLength={LONGEST_MESSAGE}
              dir="auto"
              value={isSameOccasion ? posted(request, 'text') : usualWords(request, about)}
            />
            <h2>What goes around it</h2>
            <p className="their-words">
              {classLetter(sample, manifest, { subject, text: '[Your message]' }).text}
            </p>
          </Card>
          <Card>
            <Choices
              type="checkbox"
              legend="Send it to"
              name="to"
              options={options}
              chosen={ticked}
            />
          </Card>
          <Button look="main">Send the message</Button>
        </PostForm>
      ) : (
        <p className="all-clear">Nobody is in this class.</p>
      )}
    </div>
  );
  return page(OCCASIONS[about].title, content, refusal ? 409 : 200);
}

function whyNot(
  request: OfficeRequest,
  item: ClassDetails,
  { subject, text }: Letter,
): string | undefined {
  if (posted(request, 'seal') !== sealOf(item))
    return isOff(item)
      ? 'The class changed while you had this open, and it is not going ahead. Check that your message still suits.'
      : 'The class changed while you had this open. Read it again.';
  if (!subject || !text) return 'It needs a subject and a message.';
  if (text.length > LONGEST_MESSAGE) return `Shorten the message to ${LONGEST_MESSAGE} characters.`;
  return request.form.has('to') ? undefined : 'Tick at least one person.';
}

async function send(request: OfficeRequest): Promise<OfficeResponse> {
  const { store, form, manifest, person, receiver } = request;
  const item = classIn(request);
  const about = aboutIn(request, item);
  const typed = {
    subject: tidyLine(posted(request, 'subject')),
    text: tidyLines(posted(request, 'text')),
  };
  const refusal = whyNot(request, item, typed);
  if (refusal) return messagePage(request, refusal);

  const isUsual = typed.text === tidyLines(usualWords(request, about));
  const text = { about, ...(!isUsual && { words: typed.text }) };
  const sent = await receiver.write(() =>
    store.commit(() =>
      everyoneIn(store, item.name)
        .filter(({ reference }) => form.getAll('to').includes(reference))
        .map((record) => {
          const letter = canBeEmailed(request, record)
            ? classLetter(record, manifest, typed)
            : undefined;
          const entry = messagePerson(
            store,
            { reference: record.reference, who: person.name },
            { letter, text },
          );
          return { record, entry, isEmail: Boolean(letter) };
        }),
    ),
  );

  const emailed = sent.filter(({ entry, isEmail }) => entry && isEmail);
  const last = emailed.at(-1);
  if (last) await untilMailIsTried(request, last.record, last.entry!);
  const gone = emailed.filter(
    ({ record }) => store.outbox.latest(record.id, 'class')?.state === 'sent',
  ).length;
  const counts: [number, string][] = [
    [gone, 'Emailed'],
    [emailed.length - gone, 'Emails that have not gone yet'],
    [sent.filter(({ entry, isEmail }) => entry && !isEmail).length, 'For you to text, below'],
    [sent.filter(({ entry }) => !entry).length, 'Had this message already'],
    [new Set(form.getAll('to')).size - sent.length, 'No longer in the class'],
  ];
  const sentences = counts
    .filter(([count]) => count > 0)
    .map(([count, words]) => `${words}: ${count}.`);
  return redirect(classHref(item.name), sentences.join(' '));
}

export const messageClassRoutes: OfficeRoute[] = [
  get(`${CLASS}/message`, messagePage),
  post(`${CLASS}/message`, oncePerTap(send)),
];
