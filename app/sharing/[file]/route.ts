import { fileRoute } from '@/app/file-route';
import { sharingCards } from '@/lib/seo/metadata';
import { sharingPicture } from '@/lib/assets/sharing/picture';

const route = fileRoute((content) =>
  sharingCards(content).map(({ file, ...card }) => [
    file,
    'image/png',
    () => sharingPicture({ ...card, siteName: content.site.name }),
  ]),
);

export const generateStaticParams = route.names;
export const GET = route.get;
