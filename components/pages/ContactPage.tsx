import type { ReactElement } from 'react';
import { FormIsland } from '@/components/forms/FormIsland';
import { ContactDetails } from '@/components/layout/ContactDetails';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { CardList } from '@/components/ui/Card';
import { tintAt } from '@/components/ui/tints';
import { Panel, Titled } from '@/components/ui/Titled';
import { WithAside } from '@/components/ui/WithAside';
import { isFilled } from '@/lib/model/entries';
import '@/components/forms/forms.css';

export function ContactPage({ content: { fixed, site, forms }, trail }: PageProps): ReactElement {
  const page = fixed['contact-us'];
  const { sections } = page;
  const visiting = [sections['Opening hours'], sections.Directions, sections.Access].filter(
    isFilled,
  );
  const otherWays = (
    <Panel section={sections['Other ways to reach us']}>
      <ContactDetails site={site} />
    </Panel>
  );
  return (
    <PageFrame page={page} trail={trail}>
      <WithAside aside={otherWays} asideLast>
        <div id="enquire">
          <Titled section={page.sections['Send us a message']}>
            <FormIsland form="enquiry" settings={forms} />
          </Titled>
        </div>
      </WithAside>
      {visiting.length > 0 && (
        <CardList>
          {visiting.map((section, index) => (
            <li key={section.id} data-subject={tintAt(index)}>
              <Panel section={section} />
            </li>
          ))}
        </CardList>
      )}
    </PageFrame>
  );
}
