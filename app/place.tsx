/** What the page routes share. */
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactElement, ReactNode } from 'react';
import { Shell } from '@/components/layout/Shell';
import { JsonLd } from '@/components/ui/JsonLd';
import { loadContent } from '@/lib/content/load';
import type { Content } from '@/lib/model/content';
import { findPlace, listPlaces, segmentsOf, type Place } from '@/lib/model/places';
import { metadataFor } from '@/lib/seo/metadata';
import { structuredData } from '@/lib/seo/structured-data';
import { IS_PREVIEW } from './preview';

export interface Loaded {
  content: Content;
  place: Place;
}

/** The folder names of every address that has this many. */
export async function addressesOfDepth(depth: number): Promise<string[][]> {
  if (IS_PREVIEW) return [];
  const places = listPlaces(await loadContent());
  return places.map(({ href }) => segmentsOf(href)).filter((segments) => segments.length === depth);
}

export async function loadPlace(...params: string[]): Promise<Loaded> {
  const content = await loadContent();
  return { content, place: findPlace(content, params) ?? notFound() };
}

export async function placeMetadata(...params: string[]): Promise<Metadata> {
  const { place, content } = await loadPlace(...params);
  return metadataFor(place, content);
}

export function PlaceShell({
  content,
  place,
  children,
}: Loaded & { children: ReactNode }): ReactElement {
  const subject = place.kind === 'course' ? place.entry.subject : undefined;
  return (
    <Shell content={content} current={place.href} subject={subject}>
      {children}
      {structuredData(place, content).map((data, index) => (
        <JsonLd key={index} data={data} />
      ))}
    </Shell>
  );
}
