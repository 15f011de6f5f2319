import type { ReactElement } from 'react';

/** Structured data for search engines. `<` is escaped, so no title can close the script. */
export function JsonLd({ data }: { data: object }): ReactElement {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}
