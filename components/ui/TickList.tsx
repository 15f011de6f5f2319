import type { ReactElement } from 'react';
import type { Html, Item } from '@/lib/model/entries';
import { ItemHeading } from './ItemCards';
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
