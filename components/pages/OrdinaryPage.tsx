import type { ReactElement } from 'react';
import { Banner } from '@/components/layout/Banner';
import type { PageProps } from '@/components/layout/PageFrame';
import { AdoptionNotice } from '@/components/ui/AdoptionNotice';
import { Band } from '@/components/ui/Band';
import { JumpLinks } from '@/components/ui/JumpLinks';
import { Prose } from '@/components/ui/Prose';
import { WithAside } from '@/components/ui/WithAside';
import type { Page } from '@/lib/model/content';

/** A page with no layout of its own: a legal page, or one that an editor has added. */
export function OrdinaryPage({ page, content, trail }: PageProps & { page: Page }): ReactElement {
  return (
    <>
      <Banner trail={trail} heading={page.heading} summary={page.summary} picture={page.picture}>
        {page.legal && <AdoptionNotice paper={page} messages={content.messages} />}
      </Banner>
      <Band>
        <WithAside aside={page.contents.length > 2 && <JumpLinks links={page.contents} />}>
          <Prose html={page.intro + page.body} />
        </WithAside>
      </Band>
    </>
  );
}
