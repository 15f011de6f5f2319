import { fileRoute } from '@/app/file-route';
import { mediaType, renderPicture } from '@/lib/assets/pictures/render';

const route = fileRoute(({ pictureFiles }) =>
  Object.entries(pictureFiles).map(([name, file]) => [
    name,
    mediaType(file.format),
    () => renderPicture(file),
  ]),
);

export const generateStaticParams = route.names;
export const GET = route.get;
