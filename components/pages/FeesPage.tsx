import type { ReactElement } from 'react';
import { FeesTables } from '@/components/course/FeesTables';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { DownloadLink } from '@/components/ui/IconLink';
import { feesTable } from '@/lib/model/fees';
import { FEES_DOCUMENT } from '@/lib/model/fixed-pages';
import { documentHref } from '@/lib/routes/addresses';

export function FeesPage({ content, trail, documentBytes }: PageProps): ReactElement {
  const href = documentHref(FEES_DOCUMENT);
  const download = (
    <p className="screen-only">
      <DownloadLink href={href} title="the course list and fees" bytes={documentBytes[href]!} />
    </p>
  );
  return (
    <PageFrame page={content.fixed['course-list-and-fees']} trail={trail} action={download}>
      <FeesTables groups={feesTable(content.courses)} />
    </PageFrame>
  );
}
