import { placeRoute } from '@/app/place';
import { PageLayout } from '@/components/pages/PageLayout';

const route = placeRoute(1, PageLayout);

export const generateStaticParams = route.params;
export const generateMetadata = route.metadata;
export default route.Page;
