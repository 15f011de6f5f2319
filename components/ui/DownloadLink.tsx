import { Download } from 'lucide';
import type { ReactElement } from 'react';
import { IconLink } from './IconLink';

interface Props {
  href: string;
  /** Named for a screen reader, which may list many such links together. */
  title: string;
  bytes: number;
}

function fileSize(bytes: number): string {
  return bytes < 999_500 ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function DownloadLink({ href, title, bytes }: Props): ReactElement {
  return (
    <IconLink href={href} icon={Download} download>
      Download<span className="visually-hidden"> {title}</span> (PDF, {fileSize(bytes)})
    </IconLink>
  );
}
