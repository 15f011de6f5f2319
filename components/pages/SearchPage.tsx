import type { ReactElement } from 'react';
import { CallbackLink } from '@/components/layout/CallbackLink';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { SearchForm } from '@/components/search/SearchForm';
import { SearchResults } from '@/components/search/SearchResults';

export function SearchPage({ content, trail }: PageProps): ReactElement {
  const { fixed, messages, site } = content;
  const form = <SearchForm label="What are you looking for?" />;
  return (
    <PageFrame page={fixed.search} trail={trail} action={form}>
      <SearchResults
        nothingFound={fixed.search.sections['Nothing found']}
        unavailable={messages['Search not working'].html}
        site={site}
      >
        <CallbackLink content={content} />
      </SearchResults>
    </PageFrame>
  );
}
