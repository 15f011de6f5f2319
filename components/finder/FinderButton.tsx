import type { ReactElement } from 'react';
import { Actions } from '@/components/ui/Actions';
import { pageHref } from '@/lib/model/fixed-pages';

export function FinderButton(): ReactElement {
  return (
    <Actions>
      <a className="button" href={pageHref('find-a-course')}>
        Help me find a course
      </a>
    </Actions>
  );
}
