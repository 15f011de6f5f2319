import type { ReactElement } from 'react';
import { SectionCards } from '@/components/ui/SectionCards';
import type { PageProps } from './page-props';
import { PageFrame } from './PageFrame';

export function GetInvolvedPage({ content, trail }: PageProps): ReactElement {
  const page = content.fixed['get-involved'];
  return (
    <PageFrame page={page} trail={trail}>
      <SectionCards section={page.sections['Ways to help']} />
    </PageFrame>
  );
}
