import { fileRoute } from '@/app/file-route';
import { renderPicture } from '@/lib/assets/pictures/render';

const route = fileRoute(({ pictureFiles }) =>
  Object.entries(pictureFiles).map(([name, file]) => [name, () => renderPicture(file)]),
);

export const generateStaticParams = route.names;
export const GET = route.get;
