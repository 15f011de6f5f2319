import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { HomePage } from '@/components/pages/HomePage';
import { loadPlace, placeMetadata, PlaceShell } from './place';

export function generateMetadata(): Promise<Metadata> {
  return placeMetadata();
}

export default async function Home(): Promise<ReactElement> {
  const { content, place } = await loadPlace();
  return (
    <PlaceShell content={content} place={place}>
      <HomePage content={content} />
    </PlaceShell>
  );
}
