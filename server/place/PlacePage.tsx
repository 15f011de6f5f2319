/**
 * A learner's own page. Its link may have reached a stranger, so it shows a first name, the class
 * and its money, and nothing else that the office holds.
 */
import type { ReactElement, ReactNode } from 'react';
import { pageHref } from '@/lib/model/fixed-pages';
import type { PageWord } from '@/lib/model/learner-words';
import { ENGLISH } from '@/lib/model/writing';
import { calendarFile, fileHref } from '@/lib/routes/addresses';
import {
  hasAccepted,
  isJoiningFormDue,
  isStillToCome,
  requestsOpenTo,
} from '../enrolment/learner-steps';
import { feeOf, money, owedBy } from '../enrolment/money';
import { STAGES } from '../enrolment/stages';
import { changedSince } from '../enrolment/told';
import { classFactsIn } from '../mail/in-their-language';
import { cardLink } from '../mail/letters';
import type { ClassFact, LearnerRequest, Submission } from '../store/submissions';
import { Phone, type View } from './Frame';
import { ErrorSummary, JoiningForm, NotSaved, type Returned } from './JoiningForm';
import { typedAnswers } from './posts';
import { depositLeft, standingOf } from './standing';

interface Props extends View {
  record: Submission;
  /** Where its forms post. */
  action: string;
}

function Facts({
  facts,
}: {
  facts: [key: string, name: ReactNode, value: ReactNode][];
}): ReactElement {
  return (
    <dl className="place-facts">
      {facts.map(([key, name, value]) => (
        <div key={key}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function HowToGetThere({
  where,
  site,
  voice: { say },
  origin,
}: View & { where: string }): ReactNode {
  if (site.address && where.endsWith(site.address.join(', ')))
    return <a href={origin + pageHref('contact-us')}>{say('find_us')}</a>;
  // Without a postcode, a map could show another town's street.
  const postcode = /\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b/i.exec(where)?.[0];
  return (
    postcode && (
      <a href={`https://www.openstreetmap.org/search?${new URLSearchParams({ query: postcode })}`}>
        {say('see_map')}
      </a>
    )
  );
}

function changesFor(record: Submission): ClassFact[] {
  const { class: item, told, stage } = record;
  return item && told && isStillToCome(record) && !STAGES[stage].isClosed
    ? changedSince(told, item)
    : [];
}

function TheirClass(props: Props): ReactElement {
  const { record, site, voice, origin } = props;
  const { class: item, course } = record;
  const { say, translation } = voice;
  const isOn = isStillToCome(record);
  const all = item ? classFactsIn(item, site, translation) : {};
  const facts = isOn ? all : { starts: all.starts };
  const changed = changesFor(record);
  const rows = (Object.keys(facts) as ClassFact[]).filter((fact) => facts[fact]);
  return (
    <section className="form-panel">
      <h2>{say('your_class')}</h2>
      {course && (
        <p className="place-course">
          <bdi lang={ENGLISH} translate="no">
            {course.name}
          </bdi>
        </p>
      )}
      {item ? (
        <Facts
          facts={rows.map((fact) => [
            fact,
            say(fact),
            <>
              <bdi>{facts[fact]}</bdi> {changed.includes(fact) && <mark>{say('changed')}</mark>}
            </>,
          ])}
        />
      ) : (
        <p>{say('no_dates')}</p>
      )}
      {item && isOn && (
        <p className="place-links screen-only">
          {all.where && <HowToGetThere {...props} where={all.where} />}
          {!item.unlisted && (
            <a href={origin + fileHref(calendarFile('class', item.name))}>
              {say('add_to_calendar')}
            </a>
          )}
        </p>
      )}
    </section>
  );
}

function Reference({ record, voice }: Pick<Props, 'record' | 'voice'>): ReactElement {
  return (
    <p>
      {voice.formWords.your_reference}{' '}
      <strong>
        <bdi translate="no">{record.reference}</bdi>
      </strong>
    </p>
  );
}

function HowToPay({ record, site, voice }: Props): ReactElement {
  const { say } = voice;
  const link = cardLink(site, record);
  const left = depositLeft(record);
  return (
    <>
      {left > 0 && (
        <Facts facts={[['due', say('deposit_due'), <bdi key="due">{money(left)}</bdi>]]} />
      )}
      {link && (
        <p>
          <a className="button" href={link}>
            {say('pay_by_card')}
          </a>
        </p>
      )}
      <p>
        {say('pay_by_phone')} <Phone site={site} />
      </p>
      <Reference record={record} voice={voice} />
    </>
  );
}

function Money({ record, voice: { say } }: Props): ReactElement | null {
  const fee = feeOf(record);
  const isOwing =
    fee !== undefined && fee > 0 && isStillToCome(record) && !STAGES[record.stage].isClosed;
  const amounts: [PageWord, number | false][] = [
    ['your_fee', isOwing && fee],
    ['you_paid', record.paidPence > 0 && record.paidPence],
    ['you_owe', isOwing && STAGES[record.stage].place === 'held' && owedBy(record)],
  ];
  const shown = amounts.filter((row): row is [PageWord, number] => row[1] !== false);
  if (shown.length === 0) return null;
  return (
    <section className="form-panel">
      <h2>{say('money')}</h2>
      <Facts
        facts={shown.map(([word, pence]) => [
          word,
          say(word),
          <bdi key={word}>{money(pence)}</bdi>,
        ])}
      />
    </section>
  );
}

interface SayProps extends Props {
  request: LearnerRequest;
  isMain?: boolean;
  /** The id of the form that it sends, if not its own. */
  form?: string;
}

function Say({ request, isMain, form, action, voice }: SayProps): ReactElement {
  return (
    <form method="post" action={action}>
      <button
        form={form}
        className={isMain ? 'button' : 'button button-quiet'}
        name="say"
        value={request}
      >
        {voice.say(`say_${request}`)}
      </button>
    </form>
  );
}

interface PageProps extends Props {
  /** What became of the form that they have just sent. */
  news?: { words: ReactNode; isBad?: boolean };
  returned?: Returned;
}

export function PlacePage({ news, returned, ...props }: PageProps): ReactElement {
  const { record, site, voice, action } = props;
  const { say } = voice;
  const { status, next } = standingOf(record, site);
  const said = record.requests.filter((request) => request !== 'joining');
  const isAsked = isJoiningFormDue(record, site);
  const outsideTheForm = typedAnswers(site, returned?.typed ?? {}).filter(
    ({ asked }) => !isAsked || !asked,
  );
  // Typing in the joining form goes along with each button, so that it is not lost.
  const form = isAsked ? 'joining' : undefined;
  const toSay = requestsOpenTo(record).filter(
    (request) =>
      request !== 'can_come' &&
      !record.requests.includes(request) &&
      !(request === 'accept' && (next === 'next_accept' || hasAccepted(record))),
  );
  return (
    <>
      <div className="place-top">
        <div className="place-width">
          <p>
            {say('hello')} <bdi translate="no">{record.answers.fname}</bdi>
          </p>
          <h1>{say(status)}</h1>
        </div>
      </div>
      <div className="place-width flow">
        {news && (
          <p
            role={news.isBad ? 'alert' : 'status'}
            className={news.isBad ? 'form-notice' : 'place-news'}
          >
            {news.words}
          </p>
        )}
        <NotSaved {...props} answers={outsideTheForm} />
        {returned?.errors && <ErrorSummary {...props} errors={returned.errors} />}
        {said.length > 0 && (
          <div className="place-news flow" role="status">
            <p>
              {say('you_said')}:{' '}
              {said.map((request) => (
                <strong key={request}>{say(`say_${request}`)}. </strong>
              ))}
            </p>
            <p>{say('we_have_it')}</p>
            {/* The Enter key presses a form's first button, which must be the one that sends it. */}
            {form && <button form={form} hidden />}
            {said.includes('cannot_come') && <Say {...props} request="can_come" form={form} />}
          </div>
        )}
        {changesFor(record).length > 0 && (
          <p className="place-news place-changed">
            <strong>{say('has_changed')}</strong>
          </p>
        )}
        <section className="form-panel place-next">
          <h2>{say('do_next')}</h2>
          <p className="place-do">
            {next === 'next_join' ? <a href="#joining">{say(next)}</a> : say(next)}
          </p>
          {next === 'next_accept' && <Say {...props} request="accept" isMain />}
          {next === 'next_pay' && <HowToPay {...props} />}
        </section>
        {!STAGES[record.stage].isClosed && <TheirClass {...props} />}
        {isAsked && <JoiningForm {...props} returned={returned} action={action} />}
        {record.joining && !news && status === 'is_confirmed' && <p>{say('joining_thanks')}</p>}
        <Money {...props} />
        {toSay.length > 0 && (
          <section className="form-panel screen-only">
            <h2>{say('tell_us')}</h2>
            <div className="place-says">
              {toSay.map((request) => (
                <Say key={request} {...props} request={request} form={form} />
              ))}
            </div>
          </section>
        )}
        {next !== 'next_pay' && <Reference {...props} />}
        <p className="quiet">{say('keep_private')}</p>
      </div>
    </>
  );
}

/** For a link that does not work, and for when the page cannot be shown. */
export function Sorry({
  words,
  site,
  children,
}: View & { words: ReactNode; children?: ReactNode }): ReactElement {
  return (
    <div className="place-width place-sorry flow">
      <h1>{words}</h1>
      <p>
        <a className="button" href={site.forms.contact.phoneHref} dir="ltr">
          {site.forms.contact.phone}
        </a>
      </p>
      {children}
    </div>
  );
}
