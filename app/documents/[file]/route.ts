import { fileRoute } from '@/app/file-route';
import { documentNames, renderDocument } from '@/lib/assets/pdf/documents';

const route = fileRoute((content) =>
  documentNames(content).map((name) => [
    `${name}.pdf`,
    async () => ({ bytes: await renderDocument(content, name), type: 'application/pdf' }),
  ]),
);

export const generateStaticParams = route.names;
export const GET = route.get;
