import { Search } from 'lucide';
import type { ReactElement } from 'react';
import { Icon } from '@/components/ui/Icon';
import { pageHref } from '@/lib/model/fixed-pages';

/** `label` must differ between two forms on one page. */
export function SearchForm({ label }: { label: string }): ReactElement {
  return (
    <form className="search-form" role="search" aria-label={label} action={pageHref('search')}>
      <input
        type="search"
        name="q"
        dir="auto"
        aria-label={label}
        placeholder={label}
        maxLength={200}
      />
      <button type="submit" aria-label="Search">
        <Icon shape={Search} />
      </button>
    </form>
  );
}
