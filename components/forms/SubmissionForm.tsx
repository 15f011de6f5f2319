'use client';

import { useEffect, type ReactElement } from 'react';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { attachSubmission } from './behaviour/submission';
import { FormMarkup } from './markup/FormMarkup';
import { Region } from './markup/slots';
import './forms.css';

interface Props {
  form: FormName;
  settings: FormSettings;
}

/** Adds checking and sending in place to a form that already works without them. */
export function SubmissionForm({ form, settings }: Props): ReactElement {
  useEffect(() => attachSubmission(form, settings), [form, settings]);
  return (
    <div>
      <FormMarkup form={form} settings={settings} />
      <Region name="thanks" />
    </div>
  );
}
