import type { ReactElement } from 'react';
import { CalendarLink, DatedList, DatedRow } from '@/components/dates/Dated';
import { withWeekday } from '@/lib/model/dates';
import type { Entry } from '@/lib/model/entries';
import { newsPageHref, type CharityEvent, type NewsItem, type Story } from '@/lib/model/news';
import { rtlOrNone } from '@/lib/model/writing';
import { calendarFile } from '@/lib/routes/addresses';
import styles from './NewsLists.module.css';

export function EventList({ events }: { events: CharityEvent[] }): ReactElement {
  return (
    <DatedList>
      {events.map(({ href, title, summary, date, time, where, file_name }) => (
        <DatedRow
          key={href}
          day={date}
          subject="projects"
          heading={<a href={href}>{title}</a>}
          facts={{ Date: withWeekday(date), Time: time, Where: where }}
          actions={
            <CalendarLink file={calendarFile('event', file_name)} name={`${title}, ${date.text}`} />
          }
        >
          <p dir={rtlOrNone(summary)}>{summary}</p>
        </DatedRow>
      ))}
    </DatedList>
  );
}

/** Words alone. A picture waits for its own page, so that a list stays light. */
export function ArticleList({ articles }: { articles: (NewsItem | Story)[] }): ReactElement {
  return (
    <ul className={`plain-list ${styles.articles}`}>
      {articles.map((article) => (
        <li
          key={article.href}
          data-subject={article.kind === 'story' ? article.course?.subject : undefined}
        >
          <h3 dir={rtlOrNone(article.title)}>
            <a href={article.href}>{article.title}</a>
          </h3>
          <p className={styles.label}>
            {article.kind === 'news' ? article.date.text : article.course?.label}
          </p>
          <p dir={rtlOrNone(article.summary)}>{article.summary}</p>
        </li>
      ))}
    </ul>
  );
}

export function NewsPager({
  list,
  page,
  of,
}: {
  list: Entry;
  page: number;
  of: number;
}): ReactElement | null {
  if (of < 2) return null;
  return (
    <nav className={`screen-only ${styles.pager}`} aria-label="Pages of news">
      {page > 1 && (
        <a className="button button-quiet" href={newsPageHref(list, page - 1)} rel="prev">
          Newer news
        </a>
      )}
      <p>{`Page ${page} of ${of}`}</p>
      {page < of && (
        <a className="button button-quiet" href={newsPageHref(list, page + 1)} rel="next">
          Older news
        </a>
      )}
    </nav>
  );
}
