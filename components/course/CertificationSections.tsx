import type { ReactElement } from 'react';
import { ItemCards } from '@/components/ui/ItemCards';
import { TickList } from '@/components/ui/TickList';
import { Titled } from '@/components/ui/Titled';
import type { Certification } from '@/lib/model/courses';
import { SECTIONS } from './sections';

export function CertificationSections({ course }: { course: Certification }): ReactElement {
  return (
    <>
      <Titled section={{ heading: course.heading, id: 'why-take-it' }}>
        <ItemCards items={course.cards} oneTint />
      </Titled>
      <Titled section={SECTIONS.skills}>
        <TickList items={course.objectives} />
      </Titled>
    </>
  );
}
