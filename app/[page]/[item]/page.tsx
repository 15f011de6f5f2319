import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { addressesOfDepth, loadPlace, placeMetadata, PlaceShell } from '@/app/place';
import { CoursePage } from '@/components/course/CoursePage';
import { ComingSoonPage } from '@/components/pages/NotFoundPage';
import { PolicyPage } from '@/components/pages/PolicyPage';
import { documentBytes } from '@/lib/assets/pdf/documents';

interface Props {
  params: Promise<{ page: string; item: string }>;
}

export async function generateStaticParams(): Promise<{ page?: string; item?: string }[]> {
  return (await addressesOfDepth(2)).map(([page, item]) => ({ page, item }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { page, item } = await params;
  return placeMetadata(page, item);
}

export default async function CourseOrPolicy({ params }: Props): Promise<ReactElement> {
  const { page, item } = await params;
  const { content, place } = await loadPlace(page, item);
  const shared = { content, trail: place.trail };
  return (
    <PlaceShell content={content} place={place}>
      {place.kind === 'policy' && (
        <PolicyPage
          {...shared}
          policy={place.entry}
          documentBytes={await documentBytes(content, place)}
        />
      )}
      {place.kind === 'course' &&
        (place.entry.availability === 'coming soon' ? (
          <ComingSoonPage {...shared} course={place.entry} />
        ) : (
          <CoursePage {...shared} course={place.entry} />
        ))}
    </PlaceShell>
  );
}
