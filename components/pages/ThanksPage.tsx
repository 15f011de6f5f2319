import type { ReactElement } from 'react';
import { ThanksMarkup } from '@/components/forms/markup/ThanksMarkup';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Titled } from '@/components/ui/Titled';
import type { FormName } from '@/lib/forms/settings';
import '@/components/forms/forms.css';

/** Where a form lands when it is sent without JavaScript. The receiver adds the reference. */
export function ThanksPage({ form, content, trail }: PageProps & { form: FormName }): ReactElement {
  const page = content.fixed[`${form}-sent`];
  return (
    <PageFrame page={page} trail={trail}>
      <div>
        <ThanksMarkup form={form} settings={content.forms} />
      </div>
      <Titled section={page.sections['What happens next']} />
    </PageFrame>
  );
}
