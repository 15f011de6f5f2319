/** News, events and learners' stories. Each has a page of its own. */
import { hrefFor } from '@/lib/routes/addresses';
import type { CourseLink } from './courses';
import type { Day } from './dates';
import type { Entry, Html, Picture } from './entries';
import { FIXED_PAGES } from './fixed-pages';

interface ArticleBase extends Entry {
  picture?: Picture;
  body: Html;
}

export interface NewsItem extends ArticleBase {
  kind: 'news';
  date: Day;
}

export interface CharityEvent extends ArticleBase {
  kind: 'event';
  date: Day;
  time?: string;
  where?: string;
  /** It has left the lists, and its page says so. */
  passed: boolean;
  /** It rises whenever the event changes. */
  revision: number;
}

export interface Story extends ArticleBase {
  kind: 'story';
  course?: CourseLink;
}

export type Article = NewsItem | CharityEvent | Story;

/** Keeps the list light, however much news there is. */
const NEWS_PER_PAGE = 12;

export function newsPageHref(list: Entry, number: number): string {
  return number === 1 ? list.href : hrefFor(FIXED_PAGES['news-and-events'].title, `Page ${number}`);
}

/** There is always a first page. */
export function newsPages(news: NewsItem[]): NewsItem[][] {
  const length = Math.max(1, Math.ceil(news.length / NEWS_PER_PAGE));
  return Array.from({ length }, (_, page) =>
    news.slice(page * NEWS_PER_PAGE, (page + 1) * NEWS_PER_PAGE),
  );
}

export function comingEvents(events: CharityEvent[]): CharityEvent[] {
  return events.filter(({ passed }) => !passed);
}
