import type { ReactElement } from 'react';
import type { Item } from '@/lib/model/entries';

export function ItemHeading({ item: { heading, href } }: { item: Item }): ReactElement {
  return <h3>{href ? <a href={href}>{heading}</a> : heading}</h3>;
}
