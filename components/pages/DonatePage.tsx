import type { ReactElement } from 'react';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Actions } from '@/components/ui/Actions';
import { CardList } from '@/components/ui/Card';
import { Panel } from '@/components/ui/Titled';

export function DonatePage({ content: { fixed, site }, trail }: PageProps): ReactElement {
  const { sections } = fixed.donate;
  return (
    <PageFrame page={fixed.donate} trail={trail}>
      <CardList across={2}>
        {site.donate_link && (
          <li>
            <Panel section={sections['Give online']}>
              <Actions>
                <a className="button" href={site.donate_link}>
                  Donate by card
                </a>
              </Actions>
            </Panel>
          </li>
        )}
        <li>
          <Panel section={sections['Give through the office']} />
        </li>
      </CardList>
    </PageFrame>
  );
}
