import type { ReactElement } from 'react';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { SectionCards } from '@/components/ui/ItemCards';

export function GetInvolvedPage({ content, trail }: PageProps): ReactElement {
  const page = content.fixed['get-involved'];
  return (
    <PageFrame page={page} trail={trail}>
      <SectionCards section={page.sections['Ways to help']} />
    </PageFrame>
  );
}
