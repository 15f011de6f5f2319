import type { ReactElement } from 'react';
import { FormIsland } from '@/components/forms/FormIsland';
import { ContactDetails } from '@/components/layout/ContactDetails';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Panel, Titled } from '@/components/ui/Titled';
import { WithAside } from '@/components/ui/WithAside';
import '@/components/forms/forms.css';

export function CallMeBackPage({ content, trail }: PageProps): ReactElement {
  const { fixed, site, forms } = content;
  const page = fixed['call-me-back']!;
  const otherWays = (
    <Panel section={fixed['contact-us'].sections['Other ways to reach us']}>
      <ContactDetails site={site} />
    </Panel>
  );
  return (
    <PageFrame page={page} trail={trail}>
      <WithAside aside={otherWays} asideLast>
        <Titled section={page.sections['Ask for a call']}>
          <FormIsland form="callback" settings={forms} />
        </Titled>
      </WithAside>
    </PageFrame>
  );
}
