import type { ReactElement, ReactNode } from 'react';
import { Banner } from '@/components/layout/Banner';
import type { PageProps } from '@/components/layout/PageFrame';
import { AdoptionNotice } from '@/components/ui/AdoptionNotice';
import { Band } from '@/components/ui/Band';
import { DownloadLink } from '@/components/ui/IconLink';
import { JumpLinks } from '@/components/ui/JumpLinks';
import { Prose } from '@/components/ui/Prose';
import { WithAside } from '@/components/ui/WithAside';
import type { Page, Policy } from '@/lib/model/content';

interface Props extends PageProps {
  page: Omit<Page, 'tree' | 'listed'>;
  children?: ReactNode;
}

/** A page with no layout of its own: a legal page, or one that an editor has added. */
export function OrdinaryPage({ page, content, trail, children }: Props): ReactElement {
  return (
    <>
      <Banner trail={trail} heading={page.heading} summary={page.summary} picture={page.picture}>
        {page.legal && <AdoptionNotice paper={page} messages={content.messages} />}
        {children}
      </Banner>
      <Band>
        <WithAside aside={page.contents.length > 2 && <JumpLinks links={page.contents} />}>
          <Prose html={page.intro + page.body} />
        </WithAside>
      </Band>
    </>
  );
}

export function PolicyPage({ policy, ...props }: PageProps & { policy: Policy }): ReactElement {
  const { title, file } = policy;
  return (
    <OrdinaryPage {...props} page={{ ...policy, heading: title, legal: true, intro: '' }}>
      <p className="screen-only">
        <DownloadLink href={file} title={title} bytes={props.documentBytes[file]!} />
      </p>
    </OrdinaryPage>
  );
}
