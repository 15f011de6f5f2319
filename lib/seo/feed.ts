/** News and coming events, for a feed reader. */
import type { Content } from '@/lib/model/content';
import { withWeekday } from '@/lib/model/dates';
import { escapeHtml } from '@/lib/model/entries';
import { pageHref } from '@/lib/model/fixed-pages';
import { comingEvents } from '@/lib/model/news';
import { FEED_HREF } from '@/lib/routes/addresses';

const MOST_NEWS = 30;

export function atomFeed({ site, news, events, today }: Content): string {
  const tag = (name: string, text: string): string => `<${name}>${escapeHtml(text)}</${name}>`;
  const link = (href: string, rel = 'alternate'): string =>
    `<link rel="${rel}" href="${escapeHtml(site.url + href)}"/>`;
  const posts = [...comingEvents(events), ...news.slice(0, MOST_NEWS)];
  // An event's own date is still to come, and a reader may hide an entry from the future.
  const updated = (day: string): string => tag('updated', `${day < today ? day : today}T00:00:00Z`);
  const entries = posts.map((post) => {
    const title = post.kind === 'event' ? `${post.title}, ${withWeekday(post.date)}` : post.title;
    // By file name, so that a new title does not make a second entry.
    const id = `${site.url}${FEED_HREF}#${post.kind}-${encodeURIComponent(post.file_name)}`;
    return `<entry>${tag('id', id)}${tag('title', title)}${link(post.href)}${updated(post.date.iso)}${tag('summary', post.summary)}</entry>`;
  });
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en-GB">',
    tag('id', site.url + FEED_HREF) + tag('title', `${site.name}: news and events`),
    `<author>${tag('name', site.name)}</author>`,
    link(FEED_HREF, 'self') +
      link(pageHref('news-and-events')) +
      updated(posts[0]?.date.iso ?? today),
    ...entries,
    '</feed>\n',
  ].join('\n');
}
