import { HomePage } from '@/components/pages/HomePage';
import { placeRoute } from './place';

const route = placeRoute(0, (_place, { content }) => <HomePage content={content} />);

export const generateMetadata = route.metadata;
export default route.Page;
