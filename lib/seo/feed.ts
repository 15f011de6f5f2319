/** News and coming events, for a feed reader. */
import type { Content } from '@/lib/model/content';
import { addDays, withWeekday } from '@/lib/model/dates';
import { escapeHtml } from '@/lib/model/entries';
import { pageHref } from '@/lib/model/fixed-pages';
import { comingEvents, type CharityEvent, type NewsItem } from '@/lib/model/news';
import { FEED_HREF } from '@/lib/routes/addresses';

const MOST_NEWS = 30;

/** An event joins the feed this many days before it happens. */
const EVENT_NOTICE_DAYS = 90;
/** Atom demands a date even of a feed that has never had an entry. */
const NEVER = '1970-01-01';

/**
 * The day that a post joins the feed, which is also its `updated`. An event's own day would not do,
 * because a reader may hide an entry from the future. The day of the build would change every night.
 */
function joinsOn({ kind, date }: NewsItem | CharityEvent): string {
  return kind === 'event' ? addDays(date.iso, -EVENT_NOTICE_DAYS).iso : date.iso;
}

/** The latest day on which a post joined the feed, or an event left it. */
function lastChanged({ news, events, today }: Content): string {
  const joinings = [...news, ...events].map(joinsOn);
  const leavings = events.map(({ date }) => addDays(date.iso, 1).iso);
  const changes = [...joinings, ...leavings].filter((day) => day <= today);
  return changes.sort().at(-1) ?? NEVER;
}

export function atomFeed(content: Content): string {
  const { site, news, events, today } = content;
  const tag = (name: string, text: string): string => `<${name}>${escapeHtml(text)}</${name}>`;
  const link = (href: string, rel = 'alternate'): string =>
    `<link rel="${rel}" href="${escapeHtml(site.url + href)}"/>`;
  const posts = [...comingEvents(events), ...news.slice(0, MOST_NEWS)].filter(
    (post) => joinsOn(post) <= today,
  );
  const updated = (day: string): string => tag('updated', `${day}T00:00:00Z`);
  const entries = posts.map((post) => {
    const title = post.kind === 'event' ? `${post.title}, ${withWeekday(post.date)}` : post.title;
    // By file name, so that a new title does not make a second entry.
    const id = `${site.url}${FEED_HREF}#${post.kind}-${encodeURIComponent(post.file_name)}`;
    return `<entry>${tag('id', id)}${tag('title', title)}${link(post.href)}${updated(joinsOn(post))}${tag('summary', post.summary)}</entry>`;
  });
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en-GB">',
    tag('id', site.url + FEED_HREF) + tag('title', `${site.name}: news and events`),
    `<author>${tag('name', site.name)}</author>`,
    link(FEED_HREF, 'self') + link(pageHref('news-and-events')) + updated(lastChanged(content)),
    ...entries,
    '</feed>\n',
  ].join('\n');
}
