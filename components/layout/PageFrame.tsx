import type { ReactElement, ReactNode } from 'react';
import { Band } from '@/components/ui/Band';
import { Prose } from '@/components/ui/Prose';
import type { Content, Page } from '@/lib/model/content';
import type { Link } from '@/lib/model/entries';
import type { Place } from '@/lib/model/places';
import { Banner } from './Banner';

/** All that a page's layout may use. */
export interface PageProps {
  content: Content;
  trail: Link[];
  /** The size of each PDF that the page offers, by its href. */
  documentBytes: Record<string, number>;
}

/** All that is needed to render any place. */
export interface PlaceProps extends Omit<PageProps, 'trail'> {
  place: Place;
}

interface Props {
  page: Page;
  trail: Link[];
  /** Goes in the banner, under the summary. */
  action?: ReactNode;
  /** The layout shows the page's picture somewhere else. */
  plainBanner?: boolean;
  children: ReactNode;
}

/** Puts a layout between the page's opening words and any sections that its editor has added. */
export function PageFrame({ page, trail, action, plainBanner, children }: Props): ReactElement {
  const picture = plainBanner ? undefined : page.picture;
  return (
    <>
      <Banner trail={trail} heading={page.heading} summary={page.summary} picture={picture}>
        {action}
      </Banner>
      <Band>
        {page.intro && (
          <div data-intro>
            <Prose html={page.intro} />
          </div>
        )}
        {children}
        <Prose html={page.body} />
      </Band>
    </>
  );
}
