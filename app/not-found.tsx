import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Shell } from '@/components/layout/Shell';
import { NOT_FOUND, NotFoundPage } from '@/components/pages/NotFoundPage';
import { loadContent } from '@/lib/content/load';

export async function generateMetadata(): Promise<Metadata> {
  const { site, messages } = await loadContent();
  return { title: `${NOT_FOUND} | ${site.name}`, description: messages['Page not found'].text };
}

export default async function NotFound(): Promise<ReactElement> {
  const content = await loadContent();
  return (
    <Shell content={content}>
      <NotFoundPage content={content} />
    </Shell>
  );
}
