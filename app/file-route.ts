import { notFound } from 'next/navigation';
import { loadContent } from '@/lib/content/load';
import type { Content } from '@/lib/model/content';
import { IS_PREVIEW } from './preview';

type Make = () => Promise<{ bytes: Buffer; type: string }>;

interface FileRoute {
  names: () => Promise<{ file: string }[]>;
  get: (request: Request, context: { params: Promise<{ file: string }> }) => Promise<Response>;
}

/** A folder of generated files, given how to make each one by name. A route serves the preview too. */
export function fileRoute(list: (content: Content) => [name: string, make: Make][]): FileRoute {
  return {
    names: async () => (IS_PREVIEW ? [] : list(await loadContent()).map(([file]) => ({ file }))),
    async get(_request, { params }) {
      const name = decodeURIComponent((await params).file);
      const make = new Map(list(await loadContent())).get(name) ?? notFound();
      const { bytes, type } = await make();
      return new Response(new Uint8Array(bytes), { headers: { 'content-type': type } });
    },
  };
}
