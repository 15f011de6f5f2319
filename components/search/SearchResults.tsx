import type { ReactElement } from 'react';
import { Callout } from '@/components/ui/Callout';
import { Prose } from '@/components/ui/Prose';
import { Panel } from '@/components/ui/Titled';
import type { Html, Section } from '@/lib/model/entries';
import styles from './SearchResults.module.css';

interface Props {
  nothingFound: Section;
  unavailable: Html;
}

/** Hydration leaves the inside of such an element alone. */
const filledByScript = { dangerouslySetInnerHTML: { __html: '' }, suppressHydrationWarning: true };

/**
 * The frame that show-results.ts fills, setting `data-search` to say which parts to show.
 * It is not a client component, because React would double what a search costs to download.
 */
export function SearchResults({ nothingFound, unavailable }: Props): ReactElement {
  return (
    <div className={styles.search} data-search="" suppressHydrationWarning>
      <p role="status" className={styles.status} {...filledByScript} />
      <ol className={`plain-list ${styles.results}`} {...filledByScript} />
      <div className={styles.nothing}>
        <Panel section={nothingFound} />
      </div>
      <div className={styles.unavailable}>
        <Callout tone="caution">
          <Prose html={unavailable} />
        </Callout>
      </div>
    </div>
  );
}
