import type { ComponentProps, ReactElement } from 'react';
import type { Option } from '@/lib/forms/settings';

type Props = ComponentProps<'select'> & { options: Option[] };

/** Every option has its own `value`, so a translated label changes nothing that is sent. */
export function Select({ options, defaultValue, ...select }: Props): ReactElement {
  // Given a value that it does not list, a browser would choose the first option for the visitor.
  const chosen = options.some(({ value }) => value === defaultValue) ? defaultValue : '';
  const groups = [...new Set(options.map(({ group }) => group))];

  function optionsIn(heading: string | undefined): ReactElement[] {
    return options
      .filter(({ group }) => group === heading)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  }

  return (
    <select {...select} defaultValue={chosen}>
      <option value="" disabled>
        Choose one
      </option>
      {optionsIn(undefined)}
      {groups.map(
        (group) =>
          group !== undefined && (
            <optgroup key={group} label={group}>
              {optionsIn(group)}
            </optgroup>
          ),
      )}
    </select>
  );
}
