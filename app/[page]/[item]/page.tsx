import { placeRoute } from '@/app/place';
import { CoursePage } from '@/components/course/CoursePage';
import { ArticlePage } from '@/components/pages/ArticlePage';
import { NewsPage } from '@/components/pages/NewsPage';
import { ComingSoonPage } from '@/components/pages/NotFoundPage';
import { PolicyPage } from '@/components/pages/OrdinaryPage';
import { isDescribed } from '@/lib/model/courses';

const route = placeRoute(2, (place, props) => {
  if (place.kind === 'older news') return <NewsPage {...props} number={place.number} />;
  const { kind, entry } = place;
  if (kind === 'article') return <ArticlePage {...props} article={entry} />;
  if (kind === 'policy') return <PolicyPage {...props} policy={entry} />;
  if (kind !== 'course') return null;
  const Layout = isDescribed(entry) ? CoursePage : ComingSoonPage;
  return <Layout {...props} course={entry} />;
});

export const generateStaticParams = route.params;
export const generateMetadata = route.metadata;
export default route.Page;
