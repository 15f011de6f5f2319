'use client';

import type { ReactElement } from 'react';
import { ErrorScreen } from '@/components/pages/ErrorScreen';

/** Takes the place of the root layout, and so has none of its styles. */
export default function GlobalError({ error }: { error: unknown }): ReactElement {
  return (
    <html lang="en-GB">
      <body style={{ font: '1.125rem/1.5 system-ui, sans-serif', margin: '2rem' }}>
        <title>Unexpected Application Error!</title>
        <ErrorScreen error={error} />
      </body>
    </html>
  );
}
