import { Rss } from 'lucide';
import type { ReactElement } from 'react';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { ArticleList, EventList, NewsPager } from '@/components/news/NewsLists';
import { Callout } from '@/components/ui/Callout';
import { IconLink } from '@/components/ui/IconLink';
import { Prose } from '@/components/ui/Prose';
import { Titled } from '@/components/ui/Titled';
import { comingEvents, newsPages } from '@/lib/model/news';
import { FEED_HREF } from '@/lib/routes/addresses';

/** The first page has the coming events too. */
export function NewsPage({
  content,
  trail,
  number = 1,
}: PageProps & { number?: number }): ReactElement {
  const pages = newsPages(content.news);
  const news = pages[number - 1]!;
  const events = number === 1 ? comingEvents(content.events) : [];
  const list = content.fixed['news-and-events']!;
  const page = number === 1 ? list : { ...list, intro: '', body: '' };
  return (
    <PageFrame page={page} trail={trail}>
      {events.length > 0 && (
        <Titled
          section={{ heading: 'Coming events', id: 'coming-events' }}
          until={events.at(-1)!.date}
        >
          <EventList events={events} />
        </Titled>
      )}
      {news.length > 0 && (
        <Titled
          section={{ heading: number === 1 ? 'Latest news' : 'Older news', id: 'latest-news' }}
        >
          <ArticleList articles={news} />
          <NewsPager list={list} page={number} of={pages.length} />
        </Titled>
      )}
      {news.length + events.length > 0 ? (
        <p className="screen-only">
          <IconLink href={FEED_HREF} icon={Rss}>
            Follow our news in a feed reader
          </IconLink>
        </p>
      ) : (
        list.listed || (
          <Callout>
            <Prose html={content.messages['No news'].html} />
          </Callout>
        )
      )}
    </PageFrame>
  );
}
