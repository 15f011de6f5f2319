import type { ReactElement } from 'react';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { Island } from '../islands/Island';
import { Deposit, type DepositProps } from './Deposit';
import { Slot } from './slots';
import { SubmissionForm, type SubmissionFormProps } from './SubmissionForm';

function emptied<Table extends object>(table: Table, empty: Table[keyof Table]): Table {
  return Object.fromEntries(Object.keys(table).map((key) => [key, empty])) as Table;
}

/** A visitor downloads an island's props, so the other forms' thanks and choices are left out. */
function settingsUsedBy(form: FormName, settings: FormSettings): FormSettings {
  const thanks = {
    ...emptied(settings.thanks, { heading: '', nextSteps: [] }),
    [form]: settings.thanks[form],
  };
  if (form === 'application') return { ...settings, thanks };
  const options = emptied(settings.options, { hint: '', options: [] });
  return { ...settings, thanks, options, classes: undefined, payment: {} };
}

/** The build and the server both render a form through this, so that React finds what it expects. */
export function FormIsland(props: SubmissionFormProps): ReactElement {
  return (
    <Slot name="form">
      <Island name="form">
        <SubmissionForm {...props} settings={settingsUsedBy(props.form, props.settings)} />
      </Island>
    </Slot>
  );
}

export function DepositIsland(props: DepositProps): ReactElement {
  return (
    <Slot name="deposit">
      <Island name="deposit">
        <Deposit {...props} />
      </Island>
    </Slot>
  );
}
