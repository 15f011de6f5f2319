import type { ReactElement } from 'react';
import type { Item, Picture, Section } from '@/lib/model/entries';
import { Card, CardList } from './Card';
import { Prose } from './Prose';
import { tintAt } from './tints';
import { Titled } from './Titled';

interface Props {
  items: Item[];
  /** Keeps the page's own tint on every card. */
  oneTint?: boolean;
  pictureFor?: (item: Item) => Picture | undefined;
}

/** A section's `###` headings as cards. */
export function ItemCards({ items, oneTint, pictureFor }: Props): ReactElement {
  return (
    <CardList across={items.length % 4 === 0 ? 4 : 3}>
      {items.map((item, index) => (
        <Card
          key={index}
          heading={item.heading}
          href={item.href}
          picture={pictureFor?.(item)}
          subject={oneTint ? undefined : tintAt(index)}
        >
          <Prose html={item.text} />
        </Card>
      ))}
    </CardList>
  );
}

export function SectionCards({ section }: { section: Section }): ReactElement {
  return (
    <Titled section={section}>
      <ItemCards items={section.items} />
    </Titled>
  );
}

export function ItemHeading({ item: { heading, href } }: { item: Item }): ReactElement {
  return <h3>{href ? <a href={href}>{heading}</a> : heading}</h3>;
}
