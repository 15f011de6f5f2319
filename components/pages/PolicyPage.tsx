import type { ReactElement } from 'react';
import { Banner } from '@/components/layout/Banner';
import type { PageProps } from '@/components/layout/PageFrame';
import { AdoptionNotice } from '@/components/ui/AdoptionNotice';
import { Band } from '@/components/ui/Band';
import { DownloadLink } from '@/components/ui/DownloadLink';
import { JumpLinks } from '@/components/ui/JumpLinks';
import { Prose } from '@/components/ui/Prose';
import { WithAside } from '@/components/ui/WithAside';
import type { Policy } from '@/lib/model/content';

interface Props extends Pick<PageProps, 'content' | 'trail' | 'documentBytes'> {
  policy: Policy;
}

export function PolicyPage({ policy, content, trail, documentBytes }: Props): ReactElement {
  return (
    <>
      <Banner trail={trail} heading={policy.title} summary={policy.summary}>
        <AdoptionNotice paper={policy} messages={content.messages} />
        <p className="screen-only">
          <DownloadLink
            href={policy.file}
            title={policy.title}
            bytes={documentBytes[policy.file]!}
          />
        </p>
      </Banner>
      <Band>
        <WithAside aside={policy.contents.length > 2 && <JumpLinks links={policy.contents} />}>
          <Prose html={policy.body} />
        </WithAside>
      </Band>
    </>
  );
}
