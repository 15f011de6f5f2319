import type { ReactElement, ReactNode } from 'react';
import type { Content } from '@/lib/model/content';
import type { Subject } from '@/lib/model/courses';
import { Header } from './Header';
import { KeepPage } from './KeepPage';

interface Props {
  content: Content;
  /** The page's own href, to mark in the menu. */
  current?: string;
  /** Tints the whole page. */
  subject?: Subject;
  children: ReactNode;
}

/** The header and the main content. The footer is in the root layout, so it outlives an error. */
export function Shell({ content, current, subject, children }: Props): ReactElement {
  return (
    <>
      <Header content={content} current={current} />
      <main id="main" data-subject={subject}>
        {children}
      </main>
      <KeepPage />
    </>
  );
}
