import type { ReactElement } from 'react';
import type { Section } from '@/lib/content/model';
import { ItemCards } from './ItemCards';
import { Titled } from './Titled';

export function SectionCards({ section }: { section: Section }): ReactElement {
  return (
    <Titled section={section}>
      <ItemCards items={section.items} />
    </Titled>
  );
}
