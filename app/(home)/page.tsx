import { placeRoute } from '@/app/place';
import { HomePage } from '@/components/pages/HomePage';

const route = placeRoute(0, HomePage);

export const generateMetadata = route.metadata;
export default route.Page;
