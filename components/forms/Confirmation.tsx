import type { ReactElement } from 'react';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { ThanksMarkup } from './markup/ThanksMarkup';

interface Props {
  form: FormName;
  settings: FormSettings;
  reference: string;
}

/** Takes the form's place, which also clears the answers from a shared computer's screen. */
export function Confirmation({ form, settings, reference }: Props): ReactElement {
  return (
    <div className="form-panel form-confirmation" data-notice tabIndex={-1}>
      <div role="alert">
        <h3>{settings.thanks[form].heading}</h3>
        <ThanksMarkup form={form} settings={settings} reference={reference} inPlace />
      </div>
    </div>
  );
}
