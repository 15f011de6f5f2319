import type { ReactElement } from 'react';
import type { Html } from '@/lib/model/entries';
import styles from './Prose.module.css';

interface Props {
  html: Html;
  className?: string;
}

/** The one place where an editor's Markdown, already sanitised, enters a page. */
export function Prose({ html, className = '' }: Props): ReactElement | null {
  if (!html) return null;
  return (
    <div className={`${styles.prose} ${className}`} dangerouslySetInnerHTML={{ __html: html }} />
  );
}
