import type { IconNode } from 'lucide';
import { createElement, type ReactElement } from 'react';
import styles from './Icon.module.css';

/** A decorative icon, drawn at build. lucide-react would make each one a client component. */
export function Icon({ shape }: { shape: IconNode }): ReactElement {
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
