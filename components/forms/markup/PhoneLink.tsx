import type { ReactElement } from 'react';
import type { Contact } from '@/lib/forms/settings';

/** Left to right and untranslated, or a right-to-left translation reverses its groups of digits. */
export function PhoneLink({ contact }: { contact: Contact }): ReactElement {
  return (
    <a className="form-phone" href={contact.phoneHref} dir="ltr" translate="no">
      {contact.phone}
    </a>
  );
}
