import type { ReactElement } from 'react';
import { Results, Trustees } from '@/components/about/AboutSections';
import { ContactDetails } from '@/components/layout/ContactDetails';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { ArticleList } from '@/components/news/NewsLists';
import { Illustrated } from '@/components/ui/Illustrated';
import { SectionCards } from '@/components/ui/ItemCards';
import { Titled } from '@/components/ui/Titled';
import { isFilled } from '@/lib/model/entries';

export function AboutPage({ content: { fixed, site, stories }, trail }: PageProps): ReactElement {
  const page = fixed['about-us'];
  const { sections } = page;
  const told = sections['Learners’ stories'];
  return (
    <PageFrame page={page} trail={trail} plainBanner>
      <SectionCards section={page.sections['Our mission']} />
      <Results section={sections['Our results']} />
      {(stories.length > 0 || isFilled(told)) && (
        <Titled section={told}>{stories.length > 0 && <ArticleList articles={stories} />}</Titled>
      )}
      <Trustees section={sections['Our trustees']} />
      {isFilled(sections['Annual reports']) && <Titled section={sections['Annual reports']} />}
      <Illustrated picture={page.picture}>
        <Titled section={page.sections['Where to find us']}>
          <ContactDetails site={site} />
        </Titled>
      </Illustrated>
    </PageFrame>
  );
}
