import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactElement, ReactNode } from 'react';
import type { PlaceProps } from '@/components/layout/PageFrame';
import { Shell } from '@/components/layout/Shell';
import { JsonLd } from '@/components/ui/JsonLd';
import { documentBytes } from '@/lib/assets/pdf/documents';
import { loadContent } from '@/lib/content/load';
import type { Content } from '@/lib/model/content';
import { findPlace, listPlaces, segmentsOf, type Place } from '@/lib/model/places';
import { metadataFor } from '@/lib/seo/metadata';
import { structuredData } from '@/lib/seo/structured-data';
import { IS_PREVIEW } from './preview';

interface Props {
  params: Promise<{ page?: string; item?: string }>;
}

interface PlaceRoute {
  params: () => Promise<Awaited<Props['params']>[]>;
  metadata: (props: Props) => Promise<Metadata>;
  Page: (props: Props) => Promise<ReactElement>;
}

async function load({ params }: Props): Promise<{ content: Content; place: Place }> {
  const [content, { page, item }] = await Promise.all([loadContent(), params]);
  const segments = [page, item].filter((segment) => segment !== undefined);
  return { content, place: findPlace(content, segments) ?? notFound() };
}

/** The route for every address with this many folders, given how to render a place. */
export function placeRoute(depth: number, Layout: (props: PlaceProps) => ReactNode): PlaceRoute {
  return {
    async params() {
      const places = IS_PREVIEW ? [] : listPlaces(await loadContent());
      const addresses = places.map(({ href }) => segmentsOf(href));
      return addresses
        .filter(({ length }) => length === depth)
        .map(([page, item]) => ({ page, item }));
    },
    metadata: (props) => load(props).then(({ place, content }) => metadataFor(place, content)),
    async Page(props) {
      const { content, place } = await load(props);
      const sizes = await documentBytes(content, place);
      return (
        <Shell content={content} place={place}>
          <Layout content={content} place={place} documentBytes={sizes} />
          {structuredData(place, content).map((data, index) => (
            <JsonLd key={index} data={data} />
          ))}
        </Shell>
      );
    },
  };
}
