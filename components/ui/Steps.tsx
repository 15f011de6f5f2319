import type { ReactElement } from 'react';
import type { Item } from '@/lib/model/entries';
import { ItemHeading } from './ItemCards';
import { Prose } from './Prose';
import styles from './Steps.module.css';

export function Steps({ steps }: { steps: Item[] }): ReactElement {
  return (
    <ol className={`plain-list ${styles.steps}`}>
      {steps.map((step, index) => (
        <li key={index}>
          <span className={styles.number}>
            <span className="visually-hidden">Step </span>
            {index + 1}
          </span>
          <ItemHeading item={step} />
          <Prose html={step.text} />
        </li>
      ))}
    </ol>
  );
}
