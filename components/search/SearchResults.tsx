import type { ReactElement, ReactNode } from 'react';
import { Callout } from '@/components/ui/Callout';
import { Prose } from '@/components/ui/Prose';
import { Panel } from '@/components/ui/Titled';
import type { Site } from '@/lib/model/content';
import type { Html, Section } from '@/lib/model/entries';
import { pageHref } from '@/lib/model/fixed-pages';
import styles from './SearchResults.module.css';

interface Props {
  nothingFound: Section;
  unavailable: Html;
  site: Pick<Site, 'phone' | 'phone_href'>;
  /** More help, for when nothing is found. */
  children: ReactNode;
}

/**
 * The frame that show-results.ts fills, setting `data-search` to say which parts to show.
 * It is not a client component, because React would double what a search costs to download.
 */
export function SearchResults({ nothingFound, unavailable, site, children }: Props): ReactElement {
  return (
    <div className={styles.search} data-search="">
      <div role="status" tabIndex={-1} className={styles.status} />
      <ol className={`plain-list ${styles.results}`} />
      <div className={styles.nothing}>
        <Panel section={nothingFound}>{children}</Panel>
      </div>
      <div className={styles.unavailable}>
        <Callout tone="caution">
          <Prose html={unavailable} />
        </Callout>
      </div>
      <div className={styles.help}>
        <Callout>
          <p>
            Not sure what to look for?{' '}
            <a href={pageHref('find-a-course')}>Answer three easy questions</a> to find a course, or
            call <a href={site.phone_href}>{site.phone}</a>.
          </p>
        </Callout>
      </div>
    </div>
  );
}
