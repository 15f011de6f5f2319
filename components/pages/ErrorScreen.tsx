'use client';

import { useEffect, useRef, type ReactElement } from 'react';
import { pageHref } from '@/lib/model/fixed-pages';

/** The number is read from the footer, which is plain HTML and so outlives any crash. */
function phoneLink(): HTMLAnchorElement | null {
  return typeof document === 'undefined' ? null : document.querySelector('footer a[href^="tel:"]');
}

/** It takes the place of the page's `main`, and leans on nothing that could have failed. */
export function ErrorScreen({ error }: { error: unknown }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const phone = phoneLink();
  return (
    <main id="main" style={{ paddingBlock: 'var(--space-section)' }}>
      <div className="page-width flow">
        <h1 ref={heading} tabIndex={-1}>
          Unexpected Application Error!
        </h1>
        <p>{error instanceof Error ? error.message : String(error)}</p>
        <p>
          <button type="button" className="button" onClick={() => location.reload()}>
            Try again
          </button>
        </p>
        {phone && (
          <p>
            Or phone us on{' '}
            <a href={phone.href} dir="ltr" translate="no">
              {phone.textContent}
            </a>
            .
          </p>
        )}
        <p>
          You can also go to the <a href={pageHref('home')}>home page</a>, or{' '}
          <a href={pageHref('contact-us')}>contact us</a>.
        </p>
      </div>
    </main>
  );
}
