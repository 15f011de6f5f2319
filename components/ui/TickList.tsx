import type { ReactElement } from 'react';
import type { Item } from '@/lib/model/entries';
import type { Html } from '@/lib/model/html';
import { ItemHeading } from './ItemHeading';
import { Prose } from './Prose';
import styles from './TickList.module.css';

export function TickList({ items }: { items: (Html | Item)[] }): ReactElement {
  return (
    <ul className={`plain-list ${styles.list}`}>
      {items.map((item, index) => (
        <li key={index}>
          {typeof item !== 'string' && <ItemHeading item={item} />}
          <Prose html={typeof item === 'string' ? item : item.text} />
        </li>
      ))}
    </ul>
  );
}
