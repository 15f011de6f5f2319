import type { ReactElement } from 'react';
import { SubmissionForm } from '@/components/forms/SubmissionForm';
import { ContactDetails } from '@/components/layout/ContactDetails';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Panel, Titled } from '@/components/ui/Titled';
import { WithAside } from '@/components/ui/WithAside';

export function ContactPage({ content: { fixed, site, forms }, trail }: PageProps): ReactElement {
  const page = fixed['contact-us'];
  const otherWays = (
    <Panel section={page.sections['Other ways to reach us']}>
      <ContactDetails site={site} />
    </Panel>
  );
  return (
    <PageFrame page={page} trail={trail}>
      <WithAside aside={otherWays} asideLast>
        <div id="enquire">
          <Titled section={page.sections['Send us a message']}>
            <SubmissionForm form="enquiry" settings={forms} />
          </Titled>
        </div>
      </WithAside>
    </PageFrame>
  );
}
