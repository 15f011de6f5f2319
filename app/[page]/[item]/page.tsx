import { placeRoute } from '@/app/place';
import { ItemLayout } from '@/components/pages/ItemLayout';

const route = placeRoute(2, ItemLayout);

export const generateStaticParams = route.params;
export const generateMetadata = route.metadata;
export default route.Page;
