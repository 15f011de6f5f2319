import { notFound } from 'next/navigation';
import { loadContent } from '@/lib/content/load';
import type { Content } from '@/lib/model/content';
import { IS_PREVIEW } from './preview';

export type RouteFile = [name: string, type: string, make: () => Promise<Buffer> | string];

interface FileRoute {
  names: () => Promise<{ file: string }[]>;
  get: (request: Request, context: { params: Promise<{ file: string }> }) => Promise<Response>;
}

/** A folder of generated files, given how to make each one by name. A route serves the preview too. */
export function fileRoute(list: (content: Content) => RouteFile[]): FileRoute {
  return {
    names: async () => (IS_PREVIEW ? [] : list(await loadContent()).map(([file]) => ({ file }))),
    async get(_request, { params }) {
      const name = decodeURIComponent((await params).file);
      const [, type, make] =
        list(await loadContent()).find(([each]) => each === name) ?? notFound();
      const bytes = new Uint8Array(Buffer.from(await make()));
      return new Response(bytes, { headers: { 'content-type': type } });
    },
  };
}
