import type { ReactElement } from 'react';
import { Slot, WhenSent } from '@/components/forms/slots';
import { NoReference } from '@/components/forms/Thanks';
import { Banner } from '@/components/layout/Banner';
import type { PageProps } from '@/components/layout/PageFrame';
import { Band } from '@/components/ui/Band';
import { Prose } from '@/components/ui/Prose';
import type { FormName } from '@/lib/forms/settings';
import '@/components/forms/forms.css';

/** Where a form lands when it is sent without JavaScript. Only the receiver can make it say thanks. */
export function ThanksPage({
  form,
  content,
  trail,
}: PageProps & { form: Exclude<FormName, 'callback'> }): ReactElement {
  const page = content.fixed[`${form}-sent`];
  const heading = <Slot name="heading">Did you send us a form?</Slot>;
  return (
    <>
      <Banner trail={trail} heading={heading} picture={page.picture}>
        <WhenSent>
          <p>{page.summary}</p>
          {page.intro && <Prose html={page.intro} />}
        </WhenSent>
      </Banner>
      <Band>
        <div>
          <NoReference form={form} settings={content.forms} />
        </div>
        {page.body && (
          <WhenSent>
            {' '}
            <Prose html={page.body} />
          </WhenSent>
        )}
      </Band>
    </>
  );
}
