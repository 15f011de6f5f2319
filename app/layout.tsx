import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import './tokens.css';
import './globals.css';

export const metadata: Metadata = {
  icons: { icon: { url: '/icon.svg', type: 'image/svg+xml' }, apple: '/apple-icon.png' },
};

export const viewport: Viewport = { themeColor: '#12263f' };

/** It is not told the address, and so not the language. The layouts below it render the `Document`. */
export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
