import { BookOpen } from 'lucide';
import type { ReactElement } from 'react';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Actions } from '@/components/ui/Actions';
import { reviewLine } from '@/components/ui/AdoptionNotice';
import { DownloadLink, IconLink } from '@/components/ui/IconLink';
import { Tag } from '@/components/ui/Tag';
import styles from './PoliciesPage.module.css';

export function PoliciesPage({ content, trail, documentBytes }: PageProps): ReactElement {
  return (
    <PageFrame page={content.fixed['policies-and-resources']} trail={trail}>
      <ul className={`plain-list ${styles.policies}`}>
        {content.policies.map((policy) => (
          <li key={policy.href}>
            <h2>{policy.title}</h2>
            <p>{policy.summary}</p>
            <p className={styles.status}>
              <Tag caution={!policy.adopted}>
                {policy.adopted ? `Adopted ${policy.adopted.text}` : 'Draft, not yet adopted'}
              </Tag>{' '}
              {reviewLine(policy)}
            </p>
            <Actions>
              <IconLink href={policy.href} icon={BookOpen}>
                Read online<span className="visually-hidden">: {policy.title}</span>
              </IconLink>
              <DownloadLink
                href={policy.file}
                title={policy.title}
                bytes={documentBytes[policy.file]!}
              />
            </Actions>
          </li>
        ))}
      </ul>
    </PageFrame>
  );
}
