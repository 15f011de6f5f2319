import type { ReactElement } from 'react';
import { CoursePage } from '@/components/course/CoursePage';
import type { PlaceProps } from '@/components/layout/PageFrame';
import { isDescribed } from '@/lib/model/courses';
import { ArticlePage } from './ArticlePage';
import { NewsPage } from './NewsPage';
import { ComingSoonPage } from './NotFoundPage';
import { PolicyPage } from './OrdinaryPage';

/** A place two folders deep. */
export function ItemLayout({ place, ...given }: PlaceProps): ReactElement | null {
  const props = { ...given, trail: place.trail };
  if (place.kind === 'older news') return <NewsPage {...props} number={place.number} />;
  const { kind, entry } = place;
  if (kind === 'article') return <ArticlePage {...props} article={entry} />;
  if (kind === 'policy') return <PolicyPage {...props} policy={entry} />;
  if (kind !== 'course') return null;
  const Layout = isDescribed(entry) ? CoursePage : ComingSoonPage;
  return <Layout {...props} course={entry} />;
}
