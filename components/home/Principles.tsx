import {
  Award,
  BadgeCheck,
  HandHeart,
  Handshake,
  Lightbulb,
  Scale,
  ShieldCheck,
  Sprout,
  Star,
  TrendingUp,
  Users,
  type IconNode,
} from 'lucide';
import type { ReactElement } from 'react';
import { Icon } from '@/components/ui/Icon';
import { ItemHeading } from '@/components/ui/ItemCards';
import { Prose } from '@/components/ui/Prose';
import { tintAt } from '@/components/ui/tints';
import { Titled } from '@/components/ui/Titled';
import type { Item, Section } from '@/lib/model/entries';
import styles from './Principles.module.css';

/** By heading. Any other heading gets a star. */
const ICONS: Record<string, IconNode> = {
  Inspire: Lightbulb,
  Improve: TrendingUp,
  Integrate: Users,
  Respect: HandHeart,
  Equity: Scale,
  Partnership: Handshake,
  Safety: ShieldCheck,
  Quality: Award,
  Integrity: BadgeCheck,
  Development: Sprout,
};

function IconList({ items, className }: { items: Item[]; className?: string }): ReactElement {
  return (
    <ul className={`plain-list ${className}`}>
      {items.map((item, index) => (
        <li key={index} data-subject={tintAt(index)}>
          <Icon shape={ICONS[item.heading] ?? Star} />
          <ItemHeading item={item} />
          <Prose html={item.text} />
        </li>
      ))}
    </ul>
  );
}

export function Vision({ section }: { section: Section }): ReactElement {
  return (
    <Titled section={section} className={styles.vision}>
      <IconList items={section.items} className={styles.aims} />
    </Titled>
  );
}

export function Vocation({ section }: { section: Section }): ReactElement {
  return (
    <Titled section={section} className={styles.vocation}>
      {section.items.length > 0 && <IconList items={section.items} className={styles.values} />}
    </Titled>
  );
}

export function Values({ section }: { section: Section }): ReactElement {
  return (
    <Titled section={section}>
      <IconList items={section.items} className={styles.values} />
    </Titled>
  );
}
