import { ArrowRight } from 'lucide';
import type { ReactElement } from 'react';
import { ClassList } from '@/components/dates/ClassList';
import { ArticleList, EventList } from '@/components/news/NewsLists';
import { IconLink } from '@/components/ui/IconLink';
import { Titled } from '@/components/ui/Titled';
import type { Content } from '@/lib/model/content';
import { takesApplications } from '@/lib/model/courses';
import { comingEvents } from '@/lib/model/news';

const SHOWN = 3;

export function NextClasses({
  content: { classes, courses, fixed },
}: {
  content: Content;
}): ReactElement | null {
  const next = classes.filter(takesApplications).slice(0, SHOWN);
  if (next.length === 0) return null;
  return (
    <Titled
      section={{ heading: 'Classes starting soon', id: 'classes-starting-soon' }}
      until={next.at(-1)!.starts}
    >
      <ClassList classes={next} courses={courses} />
      <IconLink href={fixed['class-dates']!.href} icon={ArrowRight}>
        See all class dates
      </IconLink>
    </Titled>
  );
}

export function LatestNews({
  content: { news, events, fixed },
}: {
  content: Content;
}): ReactElement | null {
  const coming = comingEvents(events).slice(0, SHOWN - 1);
  if (news.length + coming.length === 0) return null;
  return (
    <Titled
      section={{ heading: 'News and events', id: 'latest-news' }}
      until={news[0] ? undefined : coming.at(-1)!.date}
    >
      {coming.length > 0 && <EventList events={coming} />}
      {news.length > 0 && <ArticleList articles={news.slice(0, SHOWN)} />}
      <IconLink href={fixed['news-and-events']!.href} icon={ArrowRight}>
        See all news and events
      </IconLink>
    </Titled>
  );
}
