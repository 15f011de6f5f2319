import type { ReactElement } from 'react';
import { ItemHeading } from '@/components/ui/ItemCards';
import { Prose } from '@/components/ui/Prose';
import { tintAt } from '@/components/ui/tints';
import { Titled } from '@/components/ui/Titled';
import { isFilled, type Section } from '@/lib/model/entries';
import styles from './AboutSections.module.css';

function ItemGrid({
  section,
  className,
}: {
  section: Section;
  className?: string;
}): ReactElement | null {
  if (!isFilled(section)) return null;
  return (
    <Titled section={section}>
      {section.items.length > 0 && (
        <ul className={`plain-list ${styles.grid} ${className}`}>
          {section.items.map((item, index) => (
            <li key={index} data-subject={tintAt(index)}>
              <ItemHeading item={item} />
              <Prose html={item.text} />
            </li>
          ))}
        </ul>
      )}
    </Titled>
  );
}

/** Each heading is a figure, shown large. */
export function Results({ section }: { section: Section }): ReactElement {
  return <ItemGrid section={section} className={styles.results} />;
}

export function Trustees({ section }: { section: Section }): ReactElement {
  return <ItemGrid section={section} className={styles.trustees} />;
}
