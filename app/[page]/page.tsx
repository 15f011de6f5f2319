import { placeRoute } from '@/app/place';
import { PageLayout } from '@/components/pages/PageLayout';

const route = placeRoute(
  1,
  ({ kind, entry }, props) => kind === 'page' && <PageLayout {...props} page={entry} />,
);

export const generateStaticParams = route.params;
export const generateMetadata = route.metadata;
export default route.Page;
