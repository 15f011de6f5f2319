import { Phone } from 'lucide';
import type { ReactElement } from 'react';
import { IconLink } from '@/components/ui/IconLink';
import type { Content } from '@/lib/model/content';

/** For wherever someone may be stuck. */
export function CallbackLink({ content: { forms } }: { content: Content }): ReactElement | null {
  if (!forms.callbackHref) return null;
  return (
    <p>
      <IconLink href={forms.callbackHref} icon={Phone}>
        Ask us to call you back
      </IconLink>
    </p>
  );
}
