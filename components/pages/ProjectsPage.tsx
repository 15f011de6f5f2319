import type { ReactElement } from 'react';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Card, CardList } from '@/components/ui/Card';
import { Illustrated } from '@/components/ui/Illustrated';
import { JumpLinks } from '@/components/ui/JumpLinks';
import { Prose } from '@/components/ui/Prose';
import { tintAt } from '@/components/ui/tints';
import { Panel, Titled } from '@/components/ui/Titled';
import { WithAside } from '@/components/ui/WithAside';
import styles from './ProjectsPage.module.css';

export function ProjectsPage({ content: { fixed, projects }, trail }: PageProps): ReactElement {
  const contact = fixed.projects.sections['Contact us about a project'];
  const highlights = projects.filter((project) => project.highlight);
  const links = [
    ...projects.map(({ title, id }) => ({ label: title, href: `#${id}` })),
    { label: contact.heading, href: `#${contact.id}` },
  ];
  return (
    <PageFrame page={fixed.projects} trail={trail}>
      {highlights.length > 0 && (
        <Titled section={{ heading: 'Need free data or a device?', id: 'free-data-or-a-device' }}>
          <CardList across={2}>
            {highlights.map(({ title, id, summary }, index) => (
              <Card key={id} heading={title} href={`#${id}`} subject={tintAt(index)}>
                <p>{summary}</p>
              </Card>
            ))}
          </CardList>
        </Titled>
      )}
      <WithAside aside={<JumpLinks links={links} />}>
        {projects.map(({ title, id, earlier_ids, summary, picture, body }, index) => (
          <div key={id} data-subject={tintAt(index)}>
            {earlier_ids.map((earlier) => (
              <div key={earlier} id={earlier} />
            ))}
            <Titled section={{ heading: title, id }} className={styles.project}>
              <Illustrated picture={picture}>
                <p className={styles.summary}>{summary}</p>
                <Prose html={body} />
              </Illustrated>
            </Titled>
          </div>
        ))}
        <Panel section={contact} />
      </WithAside>
    </PageFrame>
  );
}
