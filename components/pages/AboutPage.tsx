import type { ReactElement } from 'react';
import { ContactDetails } from '@/components/layout/ContactDetails';
import { Illustrated } from '@/components/ui/Illustrated';
import { SectionCards } from '@/components/ui/SectionCards';
import { Titled } from '@/components/ui/Titled';
import type { PageProps } from './page-props';
import { PageFrame } from './PageFrame';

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
