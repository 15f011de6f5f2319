import type { ReactElement } from 'react';
import { pageHref } from '@/lib/model/fixed-pages';

/** Every page's scripts carry this, so it is small, and it leans on nothing that could have failed. */
export function ErrorScreen({ error }: { error: unknown }): ReactElement {
  return (
    <main id="main" style={{ paddingBlock: 'var(--space-section)' }}>
      <div className="page-width flow">
        <div className="flow" role="alert">
          <h1>Unexpected Application Error!</h1>
          <p>{error instanceof Error ? error.message : String(error)}</p>
        </div>
        <p>
          <button type="button" className="button" onClick={() => location.reload()}>
            Try again
          </button>
        </p>
        <p>
          Or go to the <a href={pageHref('home')}>home page</a>, or{' '}
          <a href={pageHref('contact-us')}>contact us</a>.
        </p>
      </div>
    </main>
  );
}
