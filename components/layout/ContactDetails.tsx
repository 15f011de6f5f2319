import { Clock, Mail, MapPin, Phone } from 'lucide';
import type { ReactElement } from 'react';
import { Icon, IconLink } from '@/components/ui/Icon';
import type { Site } from '@/lib/model/content';
import styles from './ContactDetails.module.css';

export function ContactDetails({ site }: { site: Site }): ReactElement {
  return (
    <address className={styles.details}>
      <IconLink href={site.phone_href} icon={Phone}>
        {site.phone}
      </IconLink>
      {[site.email, ...site.other_emails].map((email, index) => (
        <IconLink key={index} href={`mailto:${email}`} icon={Mail}>
          {email}
        </IconLink>
      ))}
      <p>
        <Icon shape={MapPin} />
        {site.address.join(', ')}
      </p>
      {site.opening_hours && (
        <p>
          <Icon shape={Clock} />
          {site.opening_hours}
        </p>
      )}
    </address>
  );
}
