import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { addressesOfDepth, loadPlace, placeMetadata, PlaceShell } from '@/app/place';
import { PageLayout } from '@/components/pages/PageLayout';
import { documentBytes } from '@/lib/assets/pdf/documents';

interface Props {
  params: Promise<{ page: string }>;
}

export async function generateStaticParams(): Promise<{ page?: string }[]> {
  return (await addressesOfDepth(1)).map(([page]) => ({ page }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return placeMetadata((await params).page);
}

export default async function TopLevelPage({ params }: Props): Promise<ReactElement> {
  const { content, place } = await loadPlace((await params).page);
  if (place.kind !== 'page') notFound();
  return (
    <PlaceShell content={content} place={place}>
      <PageLayout
        page={place.entry}
        content={content}
        trail={place.trail}
        documentBytes={await documentBytes(content, place)}
      />
    </PlaceShell>
  );
}
