import { BookOpen } from 'lucide';
import type { ReactElement } from 'react';
import { DepositIsland, FormIsland } from '@/components/forms/FormIsland';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Callout } from '@/components/ui/Callout';
import { DownloadLink, IconLink } from '@/components/ui/IconLink';
import { Prose } from '@/components/ui/Prose';
import { Steps } from '@/components/ui/Steps';
import { Panel, Titled } from '@/components/ui/Titled';
import { WithAside } from '@/components/ui/WithAside';
import { DEPOSIT_ID } from '@/lib/forms/payment';
import { FEES_DOCUMENT, pageHref } from '@/lib/model/fixed-pages';
import { documentHref } from '@/lib/routes/addresses';
import '@/components/forms/forms.css';

export function EnrolPage({ content, trail, documentBytes }: PageProps): ReactElement {
  const { fixed, forms, messages } = content;
  const { sections } = fixed['how-to-enrol'];
  const feesPdf = documentHref(FEES_DOCUMENT);
  const fees = (
    <Panel section={sections['Course list and fees']}>
      <div>
        <IconLink href={pageHref('course-list-and-fees')} icon={BookOpen}>
          Read the list online
        </IconLink>
        <DownloadLink
          href={feesPdf}
          title="the course list and fees"
          bytes={documentBytes[feesPdf]!}
        />
      </div>
    </Panel>
  );
  return (
    <PageFrame page={fixed['how-to-enrol']} trail={trail}>
      <Titled section={sections['How enrolling works']}>
        <Steps steps={sections['How enrolling works'].items} />
      </Titled>
      <WithAside aside={fees}>
        <div id="apply">
          <Titled section={sections['Register your interest']}>
            <FormIsland form="application" settings={forms} />
          </Titled>
        </div>
      </WithAside>
      <WithAside aside={<Panel section={sections['Your right to cancel']} />} asideLast>
        <Titled section={sections['Pay your deposit']}>
          {forms.payment.buyButton || forms.payment.link ? (
            <DepositIsland payment={forms.payment} contact={forms.contact} />
          ) : (
            <div id={DEPOSIT_ID}>
              <Callout>
                <Prose html={messages['Deposit through the office'].html} />
              </Callout>
            </div>
          )}
        </Titled>
      </WithAside>
    </PageFrame>
  );
}
