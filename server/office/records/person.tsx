/** How a form is shown wherever it appears: who it is from, how to reach them, what to notice. */
import type { ReactElement, ReactNode } from 'react';
import type { SiteManifest } from '@/lib/model/manifest';
import { DUE_SOON, FORM_TITLES, mailInWords, replyBy } from '@/server/enrolment/describe';
import { AFTER_CONTACT, BEFORE_DEPOSIT, STAGES, type Stage } from '@/server/enrolment/stages';
import { isDuplicate, PAGE_SIZE } from '@/server/store/lists';
import type { Mail } from '@/server/store/outbox';
import { money } from '@/server/store/payments';
import { fullName } from '@/server/store/search';
import type { Submission, Submissions } from '@/server/store/submissions';
import { plural } from '@/server/support/reporting';
import { DAY, HOUR, MINUTE } from '@/server/support/time';
import { Button, Tag, type Tone } from '../shell/parts';
import type { Visit } from '../shell/route';

export function recordHref({ reference }: Pick<Submission, 'reference'>, part = ''): string {
  return `/office/forms/${reference}${part && `/${part}`}`;
}

export function classHref(name: string): string {
  return `/office/classes/${encodeURIComponent(name)}`;
}

export function mailHref(email: string, subject: string, body?: string): string {
  const rest = body ? `&body=${encodeURIComponent(body.replaceAll('\n', '\r\n'))}` : '';
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(subject)}${rest}`;
}

/** A phone would dial an extension, and the 0 of +44 (0), as part of the number. */
export function dialHref(phone: string): string {
  const number = phone.replace(/[a-z].*/i, '').replace(/^(\+\d+) ?\(0\)/, '$1');
  return `tel:${number.replace(/[^\d+]/g, '')}`;
}

/** What someone typed. It takes its own direction, and cannot reorder the words around it. */
export function Typed({ children }: { children: ReactNode }): ReactElement {
  return <bdi dir="auto">{children}</bdi>;
}

export function Name({ form: { answers } }: { form: Submission }): ReactElement {
  return <Typed>{fullName(answers)}</Typed>;
}

/** How far a moment is from now, either way. */
export function timeFromNow(moment: number): string {
  const time = Math.abs(moment - Date.now());
  if (time < HOUR) return plural(Math.max(Math.floor(time / MINUTE), 1), 'minute');
  if (time <= 2 * DAY) return plural(Math.floor(time / HOUR), 'hour');
  return plural(Math.floor(time / DAY), 'day');
}

const STAGE_TONES: Partial<Record<Stage, Tone>> = {
  new: 'info',
  contacted: 'info',
  asked: 'info',
  paid: 'good',
  waived: 'good',
  confirmed: 'good',
};

export function StageTag({ form: { stage, spam, doneAt } }: { form: Submission }): ReactElement {
  if (spam) return <Tag>{doneAt ? 'Spam' : 'Possible spam'}</Tag>;
  return <Tag tone={STAGE_TONES[stage]}>{STAGES[stage]}</Tag>;
}

/** So that whoever phones knows before they dial. */
export function LanguageTag({ form: { answers } }: { form: Submission }): ReactElement | null {
  if (!answers.language) return null;
  return (
    <Tag tone="info">
      Speaks <Typed>{answers.language}</Typed>
    </Tag>
  );
}

function urgencyOf(deadline: number): Tone {
  const left = deadline - Date.now();
  return left <= 0 ? 'bad' : left <= DUE_SOON ? 'warning' : 'plain';
}

export function TimeLeft({ form }: { form: Submission }): ReactElement | null {
  if (form.doneAt !== null || form.spam) return null;
  const tone = urgencyOf(replyBy(form));
  return (
    <Tag tone={tone}>{`${timeFromNow(replyBy(form))} ${tone === 'bad' ? 'overdue' : 'left'}`}</Tag>
  );
}

export function ContactButtons({ form }: { form: Submission }): ReactElement {
  const { phone, email } = form.answers;
  return (
    <div className="row contact screen-only">
      {phone && <Button href={dialHref(phone)}>Call {phone}</Button>}
      {email && (
        <Button href={mailHref(email, `Your ${form.form} ${form.reference}`)}>
          Email
          <span className="visually-hidden"> {email}</span>
        </Button>
      )}
    </div>
  );
}

const CLASS_WARNINGS = {
  full: ['Class full', 'Their class was full, so they are asking for its waiting list.'],
  closed: ['Class closed', 'Applications for their class had closed.'],
  unknown: ['Check the class', 'The website has no such class. Move them to another.'],
  'other course': [
    'Check the class',
    'Their class belongs to another course. Ask which they want.',
  ],
} satisfies Record<string, Warning>;

/** A tag for a list, and a sentence for the record. */
type Warning = [label: string, detail: ReactNode];

/** The letter that their stage says they were sent or, until someone is in touch, their receipt. */
function mailThatMatters(
  { id, stage, stageAt, doneAt }: Submission,
  { outbox }: Submissions,
): Mail | undefined {
  if (stage !== 'asked' && stage !== 'confirmed')
    return doneAt ? undefined : outbox.latest(id, 'sender');
  const letter = stage === 'asked' ? 'deposit' : 'place';
  return outbox
    .about(id)
    .findLast(({ audience, queuedAt }) => audience === letter && queuedAt === stageAt);
}

export function warningsAbout(form: Submission, store: Submissions, site: SiteManifest): Warning[] {
  const { id, stage, doneAt, classFlag, paidPence, answers } = form;
  const doubt = store.payments.of(id).find(({ settledAt }) => !settledAt)?.doubt;
  const check = (
    <>
      <a href="/office/payments">A payment needs checking</a>. {doubt}
    </>
  );
  const warnings: Warning[] = doubt ? [['Check payment', check]] : [];
  if (form.spam || stage === 'withdrawn') return warnings;
  const mail = mailThatMatters(form, store);
  if (mail && !['sent', 'waiting'].includes(mail.state)) {
    warnings.push(['Email not sent', `Our last email to them: ${mailInWords(mail)}.`]);
  }
  if (doneAt === null && form.reopenedAt !== null) {
    warnings.push(['Sent again', 'They sent the form again after you had been in touch.']);
  } else if (doneAt === null && form.earlier.length > 0) {
    warnings.push(['Changed', 'They have changed their answers. The history says how.']);
  }
  if (classFlag && BEFORE_DEPOSIT.includes(stage)) warnings.push(CLASS_WARNINGS[classFlag]);
  const deposit = site.costs?.[answers.coursename ?? '']?.depositPence ?? 0;
  if (stage === 'paid' && paidPence < deposit) {
    warnings.push([
      'Part paid',
      `They have paid ${money(paidPence)} of the ${money(deposit)} deposit.`,
    ]);
  }
  const twin = store.lists.related(form).find((other) => isDuplicate(form, other));
  if (twin) {
    const advice = form.form === 'application' ? 'withdrawn' : AFTER_CONTACT[form.form];
    warnings.push([
      'Possible duplicate',
      <>
        This may be the same as <a href={recordHref(twin)}>{twin.reference}</a>. If so, mark one of
        them as {advice}.
      </>,
    ]);
  }
  return warnings;
}

interface ListProps {
  visit: Visit;
  forms: Submission[];
  /** What can be done from the list itself. */
  action?: (form: Submission) => ReactNode;
  /** A stage that the list's heading makes plain. */
  unsaid?: Stage;
}

export function FormList({ visit, forms, action, unsaid }: ListProps): ReactElement {
  const { store, manifest, person } = visit;
  return (
    <ul className="plain-list form-list">
      {forms.map((form) => (
        <li key={form.id}>
          <div className={action ? undefined : 'spread'}>
            <a href={recordHref(form)} className="form-name">
              <Name form={form} />
            </a>
            <p className={form.answers.text ? 'one-line' : undefined}>
              {form.answers.coursename ?? FORM_TITLES[form.form]}
              {form.classLabel && ` · ${form.classLabel.split(': ')[0]}`}
              {form.answers.text && (
                <>
                  : <Typed>{form.answers.text.slice(0, 150)}</Typed>
                </>
              )}
            </p>
            <p className="tags">
              <TimeLeft form={form} />
              <LanguageTag form={form} />
              {form.stage !== unsaid && <StageTag form={form} />}
              {warningsAbout(form, store, manifest).map(([label]) => (
                <Tag key={label} tone="warning">
                  {label}
                </Tag>
              ))}
              <span>
                {form.stageAt && `${timeFromNow(form.stageAt)} ago · `}
                {form.reference}
                {form.owner && ` · with ${form.owner === person.name ? 'you' : form.owner}`}
              </span>
            </p>
          </div>
          {action?.(form)}
        </li>
      ))}
    </ul>
  );
}

/** A titled list of other things, in the look of a list of forms. Nothing, if it is empty. */
export function Rows({
  title,
  children,
}: {
  title: string;
  children: ReactElement[];
}): ReactElement | null {
  if (children.length === 0) return null;
  return (
    <section className="task">
      <h2>{title}</h2>
      <ul className="plain-list form-list">{children}</ul>
    </section>
  );
}

interface PagerProps {
  path: string;
  query: URLSearchParams;
  page: number;
  total: number;
}

export function Pager({ path, query, page, total }: PagerProps): ReactElement | null {
  const pages = Math.max(Math.ceil(total / PAGE_SIZE), 1);
  if (pages === 1 && page === 1) return null;
  const to = (number: number): string =>
    `${path}?${new URLSearchParams({ ...Object.fromEntries(query), page: `${number}` })}`;
  return (
    <nav aria-label="Pages" className="row screen-only">
      {page > 1 && <Button href={to(Math.min(page - 1, pages))}>Previous</Button>}
      {page < pages && <Button href={to(page + 1)}>Next</Button>}
      <span className="quiet">
        Page {page} of {pages.toLocaleString('en-GB')}
      </span>
    </nav>
  );
}
