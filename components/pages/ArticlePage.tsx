import { ArrowLeft, CalendarX } from 'lucide';
import type { ReactElement } from 'react';
import { CalendarLink, DatedFacts, Until } from '@/components/dates/Dated';
import { Banner } from '@/components/layout/Banner';
import type { PageProps } from '@/components/layout/PageFrame';
import { Band } from '@/components/ui/Band';
import { Callout } from '@/components/ui/Callout';
import { Figure } from '@/components/ui/Figure';
import { IconLink } from '@/components/ui/IconLink';
import { Prose } from '@/components/ui/Prose';
import { Panel } from '@/components/ui/Titled';
import { WithAside } from '@/components/ui/WithAside';
import { withWeekday } from '@/lib/model/dates';
import type { Article, CharityEvent } from '@/lib/model/news';
import { calendarFile } from '@/lib/routes/addresses';
import styles from './ArticlePage.module.css';

const PASSED = 'This event has passed.';

function EventDetails({ event }: { event: CharityEvent }): ReactElement {
  const { date, time, where, passed, title, file_name } = event;
  return (
    <Panel section={{ heading: 'When and where', id: 'event-details' }}>
      <DatedFacts facts={{ Date: withWeekday(date), Time: time, Where: where }} />
      {!passed && (
        <p>
          <Until day={date.iso} then={PASSED}>
            <CalendarLink file={calendarFile('event', file_name)} name={title} />
          </Until>
        </p>
      )}
    </Panel>
  );
}

function asideFor(article: Article): ReactElement | undefined {
  if (article.kind === 'event') return <EventDetails event={article} />;
  if (article.kind !== 'story' || !article.course) return undefined;
  const { label, href, summary } = article.course;
  return (
    <Panel section={{ heading: 'The course', id: 'their-course' }}>
      <p>
        <a href={href}>{label}</a>
      </p>
      <p>{summary}</p>
    </Panel>
  );
}

/** A news item, an event or a learner's story. */
export function ArticlePage({ article, trail }: PageProps & { article: Article }): ReactElement {
  const { kind, title, summary, picture, body } = article;
  const label =
    kind === 'story'
      ? 'A learner’s story'
      : `${kind === 'news' ? 'News' : 'Event'}, ${article.date.text}`;
  const parent = trail.at(-2)!;
  return (
    <>
      <Banner trail={trail} label={label} heading={title} summary={summary}>
        {kind === 'event' && article.passed && (
          <Callout tone="caution" icon={CalendarX}>
            <p>{PASSED}</p>
          </Callout>
        )}
      </Banner>
      <Band>
        <WithAside aside={asideFor(article)} asideLast={kind === 'story'}>
          {picture && (
            <Figure
              className={styles.picture}
              picture={picture}
              sizes="(min-width: 48em) 38rem, 92vw"
              eager
            />
          )}
          <Prose html={body} />
          <p className="screen-only">
            <IconLink href={parent.href} icon={ArrowLeft}>{`Back to ${parent.label}`}</IconLink>
          </p>
        </WithAside>
      </Band>
    </>
  );
}
