import type { ReactElement } from 'react';
import { Finder } from '@/components/finder/Finder';
import { StartingPoints } from '@/components/finder/StartingPoints';
import { Figure } from '@/components/ui/Figure';
import { Panel } from '@/components/ui/Panel';
import { Titled } from '@/components/ui/Titled';
import { WithAside } from '@/components/ui/WithAside';
import type { PageProps } from './page-props';
import { PageFrame } from './PageFrame';

export function FinderPage({ content, trail, finder }: PageProps): ReactElement {
  const page = content.fixed['find-a-course'];
  const person = (
    <Panel section={page.sections['Talk to a person']}>
      {page.picture && <Figure picture={page.picture} sizes="21rem" />}
    </Panel>
  );
  return (
    <PageFrame page={page} trail={trail} plainBanner>
      <WithAside aside={person} asideLast>
        <Finder table={finder}>
          <Titled section={page.sections['Starting points']}>
            <StartingPoints table={finder} />
          </Titled>
        </Finder>
      </WithAside>
    </PageFrame>
  );
}
