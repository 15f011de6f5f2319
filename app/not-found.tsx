import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Shell } from '@/components/layout/Shell';
import { NotFoundPage } from '@/components/pages/NotFoundPage';
import { loadContent } from '@/lib/content/load';
import { Document } from './document';

export async function generateMetadata(): Promise<Metadata> {
  const { site, messages } = await loadContent();
  return { title: `Page not found | ${site.name}`, description: messages['Page not found'].text };
}

export default async function NotFound(): Promise<ReactElement> {
  const content = await loadContent();
  return (
    <Document>
      <Shell content={content}>
        <NotFoundPage content={content} />
      </Shell>
    </Document>
  );
}
