import type { ReactElement } from 'react';
import { FeesTables } from '@/components/course/FeesTables';
import { DownloadLink } from '@/components/ui/DownloadLink';
import { documentHref, FEES_DOCUMENT } from '@/lib/routes/addresses';
import type { PageProps } from './page-props';
import { PageFrame } from './PageFrame';

export function FeesPage({ content, trail, documentBytes, fees }: PageProps): ReactElement {
  const href = documentHref(FEES_DOCUMENT);
  const download = (
    <p className="screen-only">
      <DownloadLink href={href} title="the course list and fees" bytes={documentBytes[href]!} />
    </p>
  );
  return (
    <PageFrame page={content.fixed['course-list-and-fees']} trail={trail} action={download}>
      <FeesTables groups={fees} />
    </PageFrame>
  );
}
