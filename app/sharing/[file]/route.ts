import { fileRoute } from '@/app/file-route';
import { sharingCards } from '@/lib/seo/metadata';
import { sharingPicture } from '@/lib/assets/sharing/picture';

const route = fileRoute((content) =>
  sharingCards(content).map(({ file, ...card }) => [
    file,
    async () => ({
      bytes: await sharingPicture({ ...card, siteName: content.site.name }),
      type: 'image/png',
    }),
  ]),
);

export const generateStaticParams = route.names;
export const GET = route.get;
