import type { ReactElement, ReactNode } from 'react';
import type { Content } from '@/lib/model/content';
import { languageOf, type Place } from '@/lib/model/places';
import { Header } from './Header';

interface Props {
  content: Content;
  /** Missing on the 404 page. */
  place?: Place;
  children: ReactNode;
}

/** The header and the main content. A course's subject tints the whole page. */
export function Shell({ content, place, children }: Props): ReactElement {
  const subject = place?.kind === 'course' ? place.entry.subject : undefined;
  return (
    <>
      <Header content={content} current={place?.href} language={languageOf(place)} />
      <main id="main" data-subject={subject}>
        {children}
      </main>
    </>
  );
}
