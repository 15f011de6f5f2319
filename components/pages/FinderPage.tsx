import type { ReactElement } from 'react';
import { Finder } from '@/components/finder/Finder';
import { StartingPoints } from '@/components/finder/StartingPoints';
import { CallbackLink } from '@/components/layout/CallbackLink';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Figure } from '@/components/ui/Figure';
import { Panel, Titled } from '@/components/ui/Titled';
import { WithAside } from '@/components/ui/WithAside';

export function FinderPage({ content, trail }: PageProps): ReactElement {
  const page = content.fixed['find-a-course'];
  const person = (
    <Panel section={page.sections['Talk to a person']}>
      <CallbackLink content={content} />
      {page.picture && <Figure picture={page.picture} sizes="21rem" />}
    </Panel>
  );
  return (
    <PageFrame page={page} trail={trail} plainBanner>
      <WithAside aside={person} asideLast>
        <Finder courses={content.courses}>
          <Titled section={page.sections['Starting points']}>
            <StartingPoints courses={content.courses} />
          </Titled>
        </Finder>
      </WithAside>
    </PageFrame>
  );
}
