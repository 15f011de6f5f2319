import { Download, type IconNode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { fileSize } from '@/lib/model/entries';
import { Icon } from './Icon';
import styles from './IconLink.module.css';

interface IconLinkProps {
  href: string;
  icon: IconNode;
  download?: boolean;
  children: ReactNode;
}

/** A link that stands alone, large enough for a thumb. */
export function IconLink({ href, icon, download, children }: IconLinkProps): ReactElement {
  return (
    <a className={styles.link} href={href} download={download}>
      <Icon shape={icon} />
      <span>{children}</span>
    </a>
  );
}

interface DownloadProps {
  href: string;
  /** Named for a screen reader, which may list many such links together. */
  title: string;
  bytes: number;
}

export function DownloadLink({ href, title, bytes }: DownloadProps): ReactElement {
  return (
    <IconLink href={href} icon={Download} download>
      Download<span className="visually-hidden"> {title}</span> (PDF, {fileSize(bytes)})
    </IconLink>
  );
}
