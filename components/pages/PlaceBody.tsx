import type { ReactElement } from 'react';
import { Footer } from '@/components/layout/Footer';
import type { PlaceProps } from '@/components/layout/PageFrame';
import { Shell } from '@/components/layout/Shell';
import { languageOf, segmentsOf } from '@/lib/model/places';
import { HomePage } from './HomePage';
import { ItemLayout } from './ItemLayout';
import { PageLayout } from './PageLayout';

/** By how many folders deep a place is. app/ has a route for each, so that each has its own scripts. */
const LAYOUTS = [HomePage, PageLayout, ItemLayout];

/** All that is inside any place's `<body>`, for drawing it without Next. `pageLanguage` has its `<html>`. */
export function PlaceBody(props: PlaceProps): ReactElement {
  const { content, place } = props;
  const Layout = LAYOUTS[segmentsOf(place.href).length]!;
  return (
    <>
      <Shell content={content} place={place}>
        <Layout {...props} />
      </Shell>
      <Footer content={content} language={languageOf(place)} />
    </>
  );
}
