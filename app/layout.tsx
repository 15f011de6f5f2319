import type { Metadata, Viewport } from 'next';
import localFont from 'next/font/local';
import type { ReactElement, ReactNode } from 'react';
import './tokens.css';
import './globals.css';
import { Footer } from '@/components/layout/Footer';
import { loadContent } from '@/lib/content/load';
import { IS_PREVIEW } from './preview';

const figtree = localFont({
  src: '../node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2',
  weight: '300 900',
  // On a slow first visit the words keep the phone's own font, and nothing moves.
  display: 'optional',
  adjustFontFallback: false,
  fallback: ['system-ui', 'sans-serif'],
});

export const metadata: Metadata = {
  icons: { icon: { url: '/icon.svg', type: 'image/svg+xml' }, apple: '/apple-icon.png' },
};

export const viewport: Viewport = { themeColor: '#12263f' };

/** Runs before the first paint, so parts that need a script never flash in or out. */
const MARK_SCRIPTED = "document.documentElement.dataset.scripted=''";

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactElement> {
  return (
    <html lang="en-GB" className={figtree.className} suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: MARK_SCRIPTED }} />
        {IS_PREVIEW && <script async src="/_preview/reload.js" />}
      </head>
      <body>
        {children}
        <Footer content={await loadContent()} />
      </body>
    </html>
  );
}
