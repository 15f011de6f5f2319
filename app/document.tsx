import localFont from 'next/font/local';
import type { ReactElement, ReactNode } from 'react';
import { Footer } from '@/components/layout/Footer';
import { pageLanguage } from '@/components/layout/language';
import { loadContent } from '@/lib/content/load';
import { findPlace, languageOf } from '@/lib/model/places';
import { IS_PREVIEW } from './preview';

const figtree = localFont({
  src: '../node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2',
  weight: '300 800',
  // On a slow first visit the words keep the phone's own font, and nothing moves.
  display: 'optional',
  adjustFontFallback: false,
  fallback: ['system-ui', 'sans-serif'],
});

interface Props {
  params?: Promise<{ page?: string }>;
  children: ReactNode;
}

/** All that is round a page. The footer is here so that it outlives an error. */
export async function Document({ params, children }: Props): Promise<ReactElement> {
  const [content, { page } = {}] = await Promise.all([loadContent(), params]);
  const language = languageOf(findPlace(content, page ? [page] : []));
  return (
    <html
      {...pageLanguage(language)}
      className={language ? undefined : figtree.className}
      // In the export, a script sets this.
      data-scripted={IS_PREVIEW ? '' : undefined}
    >
      <head>{IS_PREVIEW && <script async src="/_preview/reload.js" />}</head>
      <body>
        {children}
        <Footer content={content} language={language} />
      </body>
    </html>
  );
}
