import { Clock, Mail, MapPin, Phone } from 'lucide';
import type { ReactElement } from 'react';
import { Icon } from '@/components/ui/Icon';
import { IconLink } from '@/components/ui/IconLink';
import type { Site } from '@/lib/model/content';
import styles from './ContactDetails.module.css';

/** Each keeps its own order in a page that runs from right to left. */
export function ContactDetails({ site, lang }: { site: Site; lang?: string }): ReactElement {
  return (
    <address className={styles.details} lang={lang}>
      <IconLink href={site.phone_href} icon={Phone}>
        <bdi dir="ltr">{site.phone}</bdi>
      </IconLink>
      {[site.email, ...site.other_emails].map((email, index) => (
        <IconLink key={index} href={`mailto:${email}`} icon={Mail}>
          <bdi translate="no">{email}</bdi>
        </IconLink>
      ))}
      <p>
        <Icon shape={MapPin} />
        <bdi translate="no">{site.address.join(', ')}</bdi>
      </p>
      {site.opening_hours && (
        <p>
          <Icon shape={Clock} />
          <bdi>{site.opening_hours}</bdi>
        </p>
      )}
    </address>
  );
}
