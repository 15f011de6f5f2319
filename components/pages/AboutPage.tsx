import type { ReactElement } from 'react';
import { ContactDetails } from '@/components/layout/ContactDetails';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Illustrated } from '@/components/ui/Illustrated';
import { SectionCards } from '@/components/ui/ItemCards';
import { Titled } from '@/components/ui/Titled';

export function AboutPage({ content: { fixed, site }, trail }: PageProps): ReactElement {
  const page = fixed['about-us'];
  return (
    <PageFrame page={page} trail={trail} plainBanner>
      <SectionCards section={page.sections['Our mission']} />
      <Illustrated picture={page.picture}>
        <Titled section={page.sections['Where to find us']}>
          <ContactDetails site={site} />
        </Titled>
      </Illustrated>
    </PageFrame>
  );
}
